#include "runtimes/lisp/lisp_language.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/editing/lisp_editing.h"
#include "runtimes/lisp/formats/conversions.h"
#include "runtimes/lisp/formats/function_index.h"
#include "runtimes/lisp/machine/lisp_program.h"
#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/checker.h"
#include "runtimes/lisp/syntax/highlighter.h"
#include "runtimes/lisp/syntax/lexer.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

constexpr std::size_t largestSource = 1'000'000;

std::vector<Keyword> keywords()
{
    std::vector<Keyword> all;
    for (const Builtin &builtin : builtins())
        all.push_back({builtin.name, builtin.name + '[' + std::string(builtin.parameters) + ']',
                       builtin.help});
    for (const Constant &constant : constants())
        all.push_back({constant.name, constant.name, constant.help});
    all.push_back({"λ", "λ[[variables];e]", findBuiltin("LAMBDA")->help});
    all.push_back({"QUOTINENT", "QUOTINENT[x;y]", findBuiltin("QUOTIENT")->help});
    return all;
}

LanguageInfo makeInfo()
{
    LanguageInfo info;
    info.id = "lisp";
    info.title = Message::tr("M-expression LISP");
    info.endings = {"mx", "klisp", "mexpr", "lsp", "lisp", "job"};
    info.lineComment = "#";
    info.stepCount = Message::tr("Evaluations: %1");
    info.stepsName = Message::tr("Evaluations");
    info.hasNestedLines = true;
    info.keywords = keywords();
    info.dialects = {{"klisp", Message::tr("KLISP notation")},
                     {"manual", Message::tr("LISP 1.5 manual notation")},
                     {"sexpr", Message::tr("S-expressions")},
                     {"deck", Message::tr("EVALQUOTE deck")}};
    info.exportFormats = {{"sexpr", Message::tr("S-expressions"), "lsp"},
                          {"deck", Message::tr("EVALQUOTE deck"), "job"},
                          {"common-lisp", Message::tr("Common Lisp"), "lisp"},
                          {"klisp", Message::tr("KLISP notation"), "klisp"},
                          {"manual", Message::tr("LISP 1.5 manual notation"), "mx"}};
    return info;
}

/// A KLISP listing that has lost its capitals still parses, but CSETQ would mean something else.
void warnOfLowerCaseKlisp(const CompileRequest &request, Notation notation,
                          Compilation &compilation)
{
    const SourceFile &source = request.source;
    if (notation != Notation::Manual || !lowerCased(source.path()).ends_with(".klisp") ||
        request.settings.contains(setting::dialect) || declaredNotation(source.text()))
        return;
    Diagnostic warning = Diagnostic::warning(
        source.rangeOfLine(1),
        Message::tr(
            "The file is named as KLISP, but its lower case makes it the manual's notation"));
    warning.fix = Fix{Message::tr("Read it as KLISP"), {{{}, "* NOTATION: KLISP\n"}}};
    compilation.diagnostics.push_back(std::move(warning));
}

class LispLanguage final : public Language {
public:
    const LanguageInfo &info() const override { return m_info; }

    const Editing &editing() const override
    {
        static const LispEditing editing;
        return editing;
    }

    int resemblance(std::string_view text) const override
    {
        text = text.substr(0, 20'000);
        const Notation notation = detectNotation(text);
        const std::vector<Lexeme> code = lexCode(text, notation);
        int signs = 0;
        for (std::size_t index = 0; index + 1 < code.size(); ++index) {
            const Lexeme &lexeme = code[index];
            if (isMExpression(notation)) {
                signs += startsDefinition(code, index) ? 2 : 0;
                signs += lexeme.kind == Lex::Arrow && lexeme.role == Role::Conditional;
                signs += code[index + 1].kind == Lex::OpenBracket && findBuiltin(lexeme.text);
            } else if (index > 0 && code[index - 1].kind == Lex::OpenParenthesis) {
                if (lexeme.text == "LAMBDA" || lexeme.text == "COND" || lexeme.text == "QUOTE")
                    signs += 2;
            }
        }
        return signs == 0 ? 0 : std::min(95, 40 + 10 * signs);
    }

    std::vector<Token> tokenise(std::string_view text, const Settings &settings) const override
    {
        return highlight(text, notationOf(text, settings));
    }

    Compilation compile(const CompileRequest &request) const override
    {
        Compilation compilation{{request.source}};
        const std::string &text = request.source.text();
        if (text.size() > largestSource) {
            compilation.diagnostics.push_back(Diagnostic::error(
                {}, Message::tr("A LISP file may have at most %1 bytes").arg(largestSource)));
            return compilation;
        }

        const Notation notation = notationOf(text, request.settings);
        Script script = parse(text, notation);
        compilation.dialect = idOf(notation);
        compilation.diagnostics = script.diagnostics;
        warnOfLowerCaseKlisp(request, notation, compilation);

        const CrossReference names(script);
        compilation.symbols = outline(names, notation);
        // With a definition left out, every use of it would be warned of.
        if (!hasErrors(compilation.diagnostics)) {
            const std::vector<Diagnostic> warnings = check(names, notation);
            compilation.diagnostics.insert(compilation.diagnostics.end(), warnings.begin(),
                                           warnings.end());
        }
        std::ranges::stable_sort(compilation.diagnostics, {},
                                 [](const Diagnostic &each) { return each.range.begin; });

        const auto start = request.settings.find(setting::start);
        Result<std::vector<Item>> items =
            parseCommand(start == request.settings.end() ? "" : start->second, notation);
        if (!items)
            compilation.diagnostics.push_back(
                Diagnostic::error({}, Message::tr("In the start form: %1").arg(items.error())));
        if (hasErrors(compilation.diagnostics))
            return compilation;
        try {
            compilation.program =
                std::make_shared<LispProgram>(text, std::move(script), std::move(*items),
                                              request.settings.contains(setting::interactive));
        } catch (const Fault &fault) {
            compilation.diagnostics.push_back(Diagnostic::error({}, fault.message()));
        }
        return compilation;
    }

    Result<Exported, Diagnostic> convert(const Compilation &compilation,
                                         std::string_view format) const override
    {
        const auto &program = static_cast<const LispProgram &>(*compilation.program);
        // The window asks for a start form again, but Common Lisp cannot.
        const bool needsStart = !program.isInteractive() || format == "common-lisp";
        const Result<std::string, Diagnostic> text =
            convertTo(format, program.script(), compilation.sources.front().text(),
                      needsStart ? std::span(program.startItems()) : std::span<const Item>());
        if (!text)
            return text.error();
        return Exported(*text);
    }

    std::vector<Section> appendices(const Compilation &compilation) const override
    {
        const auto &program = static_cast<const LispProgram &>(*compilation.program);
        return functionIndex(program.script(), compilation.sources.front());
    }

private:
    LanguageInfo m_info = makeInfo();
};

} // namespace

const Language &language()
{
    static const LispLanguage instance;
    return instance;
}

Notation notationOf(std::string_view text, const Settings &settings)
{
    const auto chosen = settings.find(setting::dialect);
    const std::optional<Notation> notation =
        chosen == settings.end() ? std::nullopt : notationWithId(chosen->second);
    return notation ? *notation : detectNotation(text);
}

} // namespace karakuri::lisp
