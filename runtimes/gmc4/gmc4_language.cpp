#include "runtimes/gmc4/gmc4_language.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/editing/gmc4_editing.h"
#include "runtimes/gmc4/formats/appendices.h"
#include "runtimes/gmc4/formats/disassembler.h"
#include "runtimes/gmc4/formats/dump_reader.h"
#include "runtimes/gmc4/formats/dump_writer.h"
#include "runtimes/gmc4/formats/key_sheet.h"
#include "runtimes/gmc4/golf/kit_golfer.h"
#include "runtimes/gmc4/machine/kit_program.h"
#include "runtimes/gmc4/machine/warnings.h"
#include "runtimes/gmc4/syntax/assembler.h"
#include "runtimes/gmc4/syntax/dialect_guess.h"
#include "runtimes/gmc4/syntax/highlighter.h"

#include <algorithm>

namespace karakuri::gmc4 {

namespace {

LanguageInfo describeLanguage()
{
    LanguageInfo info;
    info.id = "gmc4";
    info.title = Message::tr("GMC-4 assembly");
    info.endings = {"asm", "gmc", "gmc4", "hex", "dmp", "fxp"};
    info.lineComment = ";";
    info.nameCharacters = "_.'";
    info.stepCount = Message::tr("Instructions: %1");
    info.stepsName = Message::tr("Instructions");
    info.hasRealPace = true;
    info.keysFollowSteps = true;
    info.keywords = keywords();
    for (const Syntax syntax : syntaxes)
        info.dialects.push_back({std::string(idOf(syntax)), titleOf(syntax)});
    info.exportFormats = {
        {"keysheet", Message::tr("Key-in sheet"), "pdf"},
        {"hex", Message::tr("Hex digits"), "hex"},
        {"dump", Message::tr("Dump table"), "txt"},
        {"dmp", Message::tr("Dump for gmc4sim"), "dmp"},
        {"ihex", Message::verbatim("Intel HEX"), "hex"},
        {"fxp", Message::tr("FX-Micom simulator file"), "fxp"},
        {"asm", Message::tr("Disassembly"), "asm"},
    };
    return info;
}

DialectGuess dialectOf(std::string_view text, const Settings &settings)
{
    const auto chosen = settings.find(karakuri::setting::dialect);
    for (const Syntax syntax : syntaxes) {
        if (chosen != settings.end() && chosen->second == idOf(syntax))
            return {syntax};
    }
    return isDump(text) ? DialectGuess{Syntax::Dump} : guessDialect(text);
}

/// A text as one dialect reads it.
struct Reading {
    Reading(std::string_view text, Syntax dialect)
        : syntax(dialect),
          assembly(dialect == Syntax::Dump ? readDump(text).assembly : assemble(text, dialect))
    {
        if (hasErrors(assembly.diagnostics) || assembly.isMusic)
            return;
        flow = traceFlow(assembly.image);
        for (const Diagnostic &warning : warningsFor(assembly, flow))
            assembly.report(warning);
    }

    Syntax syntax;
    Assembly assembly;
    Flow flow;
};

Reading bestReading(std::string_view text, const Settings &settings)
{
    const DialectGuess guess = dialectOf(text, settings);
    Reading reading(text, guess.syntax);
    if (guess.doubtfulNumbers.empty())
        return reading;

    // The wrong base tends to jump into the middle of instructions.
    Reading other(text, guess.syntax == Syntax::Hand ? Syntax::Classic : Syntax::Hand);
    if (guess.syntax != Syntax::Column && !hasErrors(other.assembly.diagnostics) &&
        other.assembly.diagnostics.size() < reading.assembly.diagnostics.size())
        reading = std::move(other);
    reading.assembly.report(doubtAbout(guess.doubtfulNumbers, reading.syntax));
    return reading;
}

bool isUtf8(std::string_view bytes)
{
    for (DecodedCharacter next; !bytes.empty(); bytes.remove_prefix(next.length)) {
        next = firstCharacter(bytes);
        if (next.code == 0 || (next.code == 0xFFFD && next.length == 1))
            return false;
    }
    return true;
}

const Assembly &assemblyOf(const Compilation &compilation)
{
    return static_cast<const KitProgram &>(*compilation.program).assembly();
}

class Gmc4Language final : public Language, public Golfable {
public:
    const LanguageInfo &info() const override { return m_info; }

    const Editing &editing() const override
    {
        static const AssemblyEditing editing;
        return editing;
    }

    int resemblance(std::string_view text) const override
    {
        if (isDump(text)) {
            const Assembly assembly = readDump(text).assembly;
            return hasErrors(assembly.diagnostics) || assembly.size() < 3 ? 10 : 70;
        }
        const std::vector<Statement> statements = parse(text, guessDialect(text).syntax).statements;
        const auto known = std::ranges::count_if(statements, [](const Statement &statement) {
            return statement.operation && !statement.operation->is(Directive::End);
        });
        const auto named = std::ranges::count_if(
            statements, [](const Statement &statement) { return statement.name.has_value(); });
        return known == 0 ? 0 : static_cast<int>(100 * known / named);
    }

    std::vector<Token> tokenise(std::string_view text, const Settings &settings) const override
    {
        const Syntax syntax = dialectOf(text, settings).syntax;
        return syntax == Syntax::Dump ? readDump(text).tokens
                                      : highlight(parse(text, syntax), syntax);
    }

    Compilation compile(const CompileRequest &request) const override
    {
        Reading reading = bestReading(request.source.text(), request.settings);
        const Assembly &assembly = reading.assembly;
        Compilation compilation;
        compilation.sources = {request.source};
        compilation.dialect = idOf(reading.syntax);
        compilation.symbols = assembly.symbols;
        compilation.margin = marginOf(assembly, request.source);
        compilation.diagnostics = assembly.diagnostics;
        std::ranges::stable_sort(compilation.diagnostics, {},
                                 [](const Diagnostic &each) { return each.range.begin; });
        const int limit = assembly.isMusic ? loadableCells : int{dataStart};
        compilation.size = {assembly.size(), limit,
                            Message::tr("%1/%2 nibbles").arg(assembly.size()).arg(limit)};
        if (!hasErrors(compilation.diagnostics))
            compilation.program = std::make_shared<KitProgram>(std::move(reading.assembly),
                                                               reading.flow, request.settings);
        return compilation;
    }

    /// A dump with a mistake or a doubt in it opens as it is, where that can be shown and mended.
    std::optional<Result<std::string>> import(std::string_view bytes,
                                              std::string_view ending) const override
    {
        if (ending == "bin") {
            const Assembly assembly = readPacked(bytes);
            if (hasErrors(assembly.diagnostics))
                return assembly.diagnostics.front().message;
            return disassemble(assembly);
        }
        if (!isUtf8(bytes) || !isDump(bytes) || !readDump(bytes).assembly.diagnostics.empty())
            return std::nullopt;
        return disassembleDump({{}, std::string(bytes)});
    }

    Result<Exported, Diagnostic> convert(const Compilation &compilation,
                                         std::string_view format) const override
    {
        const Assembly &assembly = assemblyOf(compilation);
        const SourceFile &source = compilation.sources.front();
        if (format == "hex")
            return Exported(writeHex(assembly.image));
        if (format == "dump")
            return Exported(writeRows(assembly.image));
        if (format == "dmp")
            return Exported(writeDmp(assembly.image));
        if (format == "ihex")
            return Exported(writeIntelHex(assembly.image));
        if (format == "fxp")
            return Exported(writeFxp(assembly.image));
        if (format == "asm")
            return Exported(compilation.dialect == idOf(Syntax::Dump) ? disassembleDump(source)
                                                                      : disassemble(assembly));
        const std::string &path = source.path();
        return Exported(keySheet(assembly, path.substr(path.find_last_of("/\\") + 1)));
    }

    std::vector<Section> appendices(const Compilation &compilation) const override
    {
        return appendicesOf(assemblyOf(compilation));
    }

    std::unique_ptr<Golfer> golfer(Tier boldest, const std::atomic<bool> *cancelled) const override
    {
        return makeGolfer(boldest, cancelled);
    }

    Message sizeUnit() const override { return Message::tr("Nibbles"); }

private:
    LanguageInfo m_info = describeLanguage();
};

} // namespace

const Language &language()
{
    static const Gmc4Language instance;
    return instance;
}

} // namespace karakuri::gmc4
