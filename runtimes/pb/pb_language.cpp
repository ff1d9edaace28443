#include "runtimes/pb/pb_language.h"

#include "runtimes/core/language/lossy.h"
#include "runtimes/core/language/text.h"
#include "runtimes/pb/editing/pb_editing.h"
#include "runtimes/pb/formats/appendices.h"
#include "runtimes/pb/formats/publishing.h"
#include "runtimes/pb/formats/tape.h"
#include "runtimes/pb/machine/checks.h"
#include "runtimes/pb/savings/pb_golfer.h"
#include "runtimes/pb/syntax/highlighter.h"
#include "runtimes/pb/syntax/keywords.h"
#include "runtimes/pb/syntax/references.h"
#include "runtimes/pb/syntax/writer.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

constexpr std::size_t mostDiagnostics = 200;

std::string dialectOf(Version version)
{
    return version == Version::One ? "version1" : "version2";
}

std::vector<Keyword> keywords()
{
    std::vector<Keyword> all;
    for (const KeywordEntry &keyword : keywordTable()) {
        const std::string name(keyword.name);
        if (!keyword.help.isEmpty())
            all.push_back(
                {name.substr(0, name.find('(')), std::string(keyword.usage), keyword.help, name});
    }
    for (const SpecialCharacter &special : specialCharacters()) {
        const std::string character = toUnicode(CodeView(&special.code, 1));
        if (!special.simulator.empty())
            all.push_back({std::string(special.simulator), character,
                           Message::tr("The character %1, which takes one step.").arg(character),
                           character});
    }
    const std::pair<std::string, Message> directives[] = {
        {"#karakuri 1", Message::tr("The version of these # lines, which other simulators skip.")},
        {"#model PB-100", Message::tr("The machine, which decides the BASIC and the steps.")},
        {"#steps 1568", Message::tr("How many steps the machine has.")},
        {"#defm n", Message::tr("Makes n variables after Z before the run, at 8 steps each.")},
        {"#let A$=\"WIN\"", Message::tr("Sets a variable before the run, at no cost in steps.")},
        {"#start P1 P0", Message::tr("The areas to run, one after another.")},
        {"#var v note", Message::tr("A note on a variable.")},
        {"#escapes casutil", Message::tr("Whose escapes the file uses: simulator or casutil.")}};
    for (const auto &[usage, help] : directives)
        all.push_back({usage.substr(0, usage.find(' ')), usage, help});
    return all;
}

std::vector<Symbol> symbolsOf(const PbProgram &program)
{
    const Listing &listing = program.listing();
    std::vector<Symbol> symbols;
    const CrossReference map(program, {});
    for (const ProgramLine &line : listing.lines) {
        const Message steps = Message::tr("%1 steps").arg(line.steps());
        symbols.push_back(
            {map.nameOf(line.id), line.numberRange, line.range,
             line.note.empty() ? steps : Message::verbatim("%1 · %2").arg(steps).arg(line.note)});
    }
    for (const Link &link : map.links) {
        if (!link.lines.empty())
            symbols[listing.find(*link.lines.begin()) - listing.lines.data()].references.push_back(
                link.range);
    }
    for (const Directive &directive : listing.directives) {
        const std::string_view text = program.source().text(directive.argument);
        const std::string_view name = text.substr(0, text.find_first_of(" \t"));
        const SourceRange range{directive.argument.begin,
                                static_cast<Offset>(directive.argument.begin + name.size())};
        if (directive.name == "var")
            symbols.push_back({std::string(name), range, range,
                               Message::verbatim(trimmed(text.substr(name.size())))});
    }
    return symbols;
}

std::string_view stemOf(std::string_view path)
{
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return path.substr(0, path.rfind('.'));
}

class PbLanguage : public Language, public DotMatrix, public Golfable, public Lossy {
public:
    const LanguageInfo &info() const override
    {
        static const LanguageInfo info{
            .id = "pb",
            .title = Message::tr("PB-100 BASIC"),
            .endings = {"bas", "wav"},
            .lineComment = "#",
            .nameCharacters = "$#\\",
            .stepCount = Message::tr("Statements: %1"),
            .hasRealPace = true,
            .keywords = keywords(),
            .dialects = {{dialectOf(Version::One), Message::tr("Version 1 (PB-100)")},
                         {dialectOf(Version::Two), Message::tr("Version 2 (PB-110 and later)")}},
            .exportFormats = {{"unicode", Message::tr("Listing in Unicode"), "bas"},
                              {"escapes", Message::tr("Listing for other simulators"), "bas"},
                              {"wav", Message::tr("Cassette sound"), "wav"},
                              {"tables", Message::tr("Variable and line maps"), "txt"}},
            .stepName = Message::tr("Statement"),
            .stepsName = Message::tr("Statements")};
        return info;
    }

    const Editing &editing() const override
    {
        static const BasicEditing editing;
        return editing;
    }

    int resemblance(std::string_view text) const override
    {
        constexpr std::size_t sampleSize = 16'384;
        const SourceFile source("", std::string(text.substr(0, sampleSize)));
        const PbProgram program(source, readListing(source, Settings()));
        const Listing &listing = program.listing();
        const auto parses = [&](const ProgramLine &line) {
            const std::span<const Instruction> all = program.instructionsOf(line);
            return !all.empty() && !all.front().statement.fault;
        };
        const auto parsed = std::ranges::count_if(listing.lines, parses);
        if (parsed == 0)
            return 0;
        return static_cast<int>(20 + 80 * parsed /
                                         (std::ssize(listing.lines) + std::ssize(listing.prose)));
    }

    std::vector<Token> tokenise(std::string_view text, const Settings &settings) const override
    {
        const SourceFile source("", std::string(text));
        return highlight(source, readListing(source, settings));
    }

    Compilation compile(const CompileRequest &request) const override
    {
        const auto program = std::make_shared<const PbProgram>(
            request.source, readListing(request.source, request.settings),
            pace::statementIn(request.settings));
        const Listing &listing = program->listing();
        const int capacity = listing.setup.capacity();
        Compilation result{
            .sources = {request.source},
            .diagnostics = listing.diagnostics,
            .symbols = symbolsOf(*program),
            .size = ProgramSize{listing.steps(), capacity,
                                Message::tr("%1/%2 steps").arg(listing.steps()).arg(capacity)},
            .dialect = dialectOf(listing.version)};
        for (std::size_t index = 0; index < listing.lines.size(); ++index) {
            const ProgramLine &line = listing.lines[index];
            const int row = request.source.lineAt(line.range.begin);
            // The brackets tell the steps from the line number beside them.
            result.margin.push_back({row, '(' + std::to_string(line.steps()) + ')'});
            result.lineNames[row] = result.symbols[index].name;
        }
        if (!hasErrors(listing.diagnostics)) {
            result.program = program;
            for (Diagnostic &found : check(*program))
                result.diagnostics.push_back(std::move(found));
        }

        std::ranges::stable_sort(result.diagnostics, [](const auto &a, const auto &b) {
            return std::pair(a.severity, a.range.begin) < std::pair(b.severity, b.range.begin);
        });
        result.diagnostics.resize(std::min(result.diagnostics.size(), mostDiagnostics));
        return result;
    }

    std::optional<Result<std::string>> import(std::string_view bytes,
                                              std::string_view ending) const override
    {
        if (!isWave(bytes) && !equalsIgnoringCase(ending, "wav"))
            return std::nullopt;
        const Result<Sound> sound = readWave(bytes);
        if (!sound)
            return sound.error();
        return fromTapeBlocks(demodulate(*sound));
    }

    Result<Exported, Diagnostic> convert(const Compilation &compilation,
                                         std::string_view format) const override
    {
        const std::shared_ptr<const PbProgram> program = programOf(compilation);
        const SourceFile &source = program->source();
        const std::string_view name = stemOf(compilation.sources.front().path());
        if (format == "wav")
            return Exported(writeWave(modulate(toTapeBlocks(program->listing(), name))));
        if (format == "tables")
            return Exported(Report{Message::verbatim(name), mapSections(program)});
        const Notation notation = format == "unicode" ? Notation::Unicode : Notation::Escapes;
        return Exported(applyEdits(source.text(), respell(source, program->listing(), notation)));
    }

    std::vector<Section> appendices(const Compilation &compilation) const override
    {
        const std::shared_ptr<const PbProgram> program = programOf(compilation);
        std::vector<Section> sections = mapSections(program);
        if (std::optional<Section> glyphs = glyphSection(*program))
            sections.insert(sections.begin(), std::move(*glyphs));
        return sections;
    }

    std::vector<PlacedGlyph> glyphsIn(const SourceFile &source,
                                      const Settings &settings) const override
    {
        return specialGlyphs(source, readListing(source, settings));
    }

    std::vector<Message> caveatsOf(const Compilation &compilation,
                                   std::string_view format) const override
    {
        if (format != "escapes" && format != "wav")
            return {};
        const std::shared_ptr<const PbProgram> program = programOf(compilation);
        return manualSetup(program->source(), program->listing());
    }

    std::unique_ptr<Golfer> golfer(Tier boldest, const std::atomic<bool> *cancelled) const override
    {
        return makeGolfer(boldest, cancelled);
    }

    Message sizeUnit() const override { return Message::tr("Steps"); }

    /// Version 1 runs the same, but leaves some characters blank.
    bool outlivesDialect(const Compilation &compilation) const override
    {
        const auto showsAlike = [](const Lexeme &lexeme) {
            return lexeme.context != Lexeme::Context::String || isOnPb100(lexeme.code);
        };
        return std::ranges::all_of(programOf(compilation)->listing().lines, [&](const auto &line) {
            return std::ranges::all_of(line.body, showsAlike);
        });
    }
};

} // namespace

const Language &language()
{
    static const PbLanguage instance;
    return instance;
}

Listing readListing(const SourceFile &source, const Settings &settings)
{
    std::optional<Version> chosen;
    const auto dialect = settings.find(setting::dialect);
    for (const Version version : {Version::One, Version::Two}) {
        if (dialect != settings.end() && dialect->second == dialectOf(version))
            chosen = version;
    }
    Listing listing = readListing(source, chosen);
    const auto start = settings.find(setting::start);
    if (start == settings.end() || start->second.empty())
        return listing;
    if (const std::optional<Message> problem = listing.setup.apply("start", start->second))
        listing.diagnostics.push_back(Diagnostic::error({}, *problem));
    return listing;
}

std::shared_ptr<const PbProgram> programOf(const Compilation &compilation)
{
    return std::dynamic_pointer_cast<const PbProgram>(compilation.program);
}

} // namespace karakuri::pb
