#include "runtimes/zrf/zrf_language.h"

#include "runtimes/core/language/zippable.h"
#include "runtimes/zrf/compiler/compiler.h"
#include "runtimes/zrf/debugger/rules_program.h"
#include "runtimes/zrf/editing/zrf_editing.h"
#include "runtimes/zrf/formats/expansion.h"
#include "runtimes/zrf/formats/included_rules.h"
#include "runtimes/zrf/formats/named_files.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/guide/rulebook.h"
#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/syntax/colouring.h"

#include <algorithm>
#include <atomic>

namespace karakuri::zrf {

namespace {

std::atomic<IllustratorMaker> illustratorMaker = nullptr;

std::unique_ptr<Illustrator> illustratorFor(const Compilation &compilation)
{
    const IllustratorMaker make = illustratorMaker;
    return make ? make(rulesOf(compilation)) : nullptr;
}

Result<Exported, Diagnostic> zipForZillions(const Compilation &compilation)
{
    const std::unique_ptr<Illustrator> illustrator = illustratorFor(compilation);
    const Result<std::string> zip =
        illustrator ? illustrator->zipForZillions() : Message::tr("Pictures cannot be drawn here");
    if (!zip)
        return Diagnostic::error({}, zip.error());
    return Exported(*zip);
}

std::string_view settingOf(const CompileRequest &request, const char *key)
{
    const auto found = request.settings.find(key);
    return found == request.settings.end() ? std::string_view() : found->second;
}

void makeProgram(const CompileRequest &request, const std::shared_ptr<const Rules> &rules,
                 Compilation &compilation)
{
    std::optional<Position> first;
    if (const std::string_view text = settingOf(request, setting::position); !text.empty()) {
        const Result<Position, Diagnostic> position = readPosition(*rules, text);
        if (!position) {
            const int line = SourceFile({}, std::string(text)).lineAt(position.error().range.begin);
            return compilation.diagnostics.push_back(
                Diagnostic::error({}, Message::tr("Line %1 of the position: %2")
                                          .arg(line)
                                          .arg(position.error().message)));
        }
        first = *position;
    }
    compilation.program = std::make_shared<RulesProgram>(
        rules, first, request.settings.contains(setting::interactive));
}

class ZrfLanguage final : public Language, public Zippable {
public:
    const LanguageInfo &info() const override { return m_info; }

    const Editing &editing() const override
    {
        static const RulesEditing editing;
        return editing;
    }

    int resemblance(std::string_view text) const override
    {
        constexpr int perSign = 20;
        int score = 0;
        for (const char *sign : {"(game", "(players", "(turn-order", "(board", "(piece", "(verify"})
            score += text.find(sign) == std::string_view::npos ? 0 : perSign;
        return std::min(score, 100);
    }

    std::vector<Token> tokenise(std::string_view text, const Settings &) const override
    {
        return colour(text);
    }

    Compilation compile(const CompileRequest &request) const override
    {
        Compilation compilation;
        const std::string_view title = settingOf(request, setting::variant);
        if (const std::shared_ptr<const Rules> rules = compileRules(request, title, compilation)) {
            makeProgram(request, rules, compilation);
            if (title.empty() && request.settings.contains(setting::checkAll))
                checkOtherVariants(request, rules->title, compilation);
        }
        return compilation;
    }

    Result<Exported, Diagnostic> convert(const Compilation &compilation,
                                         std::string_view format) const override
    {
        if (format == "rulebook")
            return Exported(rulebookOf(*rulesOf(compilation), illustratorFor(compilation).get()));
        if (format == "zillions")
            return zipForZillions(compilation);
        const Result<std::string, Diagnostic> text = expandAll(compilation.sources);
        if (!text)
            return text.error();
        return Exported(*text);
    }

    std::vector<Section> appendices(const Compilation &compilation) const override
    {
        return describePieces(*rulesOf(compilation), illustratorFor(compilation).get(),
                              IdlePieces::LeftOut);
    }

    std::vector<std::string> codeOfIncludes(const Sources &sources) const override
    {
        return rulesOfIncludes(sources);
    }

    std::vector<std::string> filesNamedIn(const Compilation &compilation) const override
    {
        const Sources &sources = compilation.sources;
        std::set<std::string> names = filesNamedBy(*rulesOf(compilation));
        for (const std::string &title : compilation.variants) {
            Compilation other;
            if (const auto rules =
                    compileRules({sources.front(), {}, loaderAmong(sources)}, title, other))
                names.merge(filesNamedBy(*rules));
        }
        return {names.begin(), names.end()};
    }

private:
    LanguageInfo m_info{
        .id = "zrf",
        .title = Message::verbatim("ZRF"),
        .endings = {"zrf"},
        .lineComment = ";",
        .nameCharacters = "-?_$",
        .stepCount = Message::tr("Moves: %1"),
        .keywords = keywordHelp(),
        .dialects = {{plainDialect, Message::tr("plain")},
                     {extendedDialect, Message::tr("extended, which Zillions cannot load")}},
        .exportFormats = {{"expanded", Message::tr("Rules with every macro expanded"), "zrf"},
                          {"rulebook", Message::tr("Rulebook with movement diagrams"), "html"},
                          {std::string(zipFormat),
                           Message::tr("Zip of the rules with their images and sounds"), "zip"},
                          {"zillions", Message::tr("Zip for Zillions: expanded, with BMP art"),
                           "zip"}},
        .hasNestedLines = true,
        .stepsName = Message::tr("Plies"),
    };
};

const RulesProgram *programOf(const Compilation &compilation)
{
    return dynamic_cast<const RulesProgram *>(compilation.program.get());
}

} // namespace

const Language &language()
{
    static const ZrfLanguage instance;
    return instance;
}

void useIllustrator(IllustratorMaker maker)
{
    illustratorMaker = maker;
}

std::shared_ptr<const Rules> rulesOf(const Compilation &compilation)
{
    return programOf(compilation) ? programOf(compilation)->rules() : nullptr;
}

std::optional<Position> startOf(const Compilation &compilation)
{
    return programOf(compilation) ? programOf(compilation)->firstPosition() : std::nullopt;
}

} // namespace karakuri::zrf
