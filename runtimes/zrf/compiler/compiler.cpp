#include "runtimes/zrf/compiler/compiler.h"

#include "runtimes/zrf/compiler/game_builder.h"
#include "runtimes/zrf/debugger/rules_program.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/syntax/symbols.h"
#include "runtimes/zrf/zrf_language.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

std::string_view settingOf(const CompileRequest &request, const char *key)
{
    const auto found = request.settings.find(key);
    return found == request.settings.end() ? std::string_view() : found->second;
}

/// Null if anything is wrong, which the diagnostics then say.
std::shared_ptr<const Rules> compileVariant(Expander &expander, std::string_view title,
                                            const Settings &settings, Compilation &compilation)
{
    std::shared_ptr<const Rules> rules;
    std::optional<Diagnostic> last;
    try {
        // Unbalanced brackets would only set off a flood of false complaints.
        if (!hasErrors(expander.diagnostics())) {
            const Catalogue catalogue(expander);
            compilation.dialect = catalogue.isExtended() ? extendedDialect : plainDialect;
            compilation.variants = catalogue.menu();
            std::erase(compilation.variants, menuSeparator);
            rules = buildGame(expander, catalogue, catalogue.choose(title), settings);
        }
    } catch (Abandonment &abandonment) {
        last = std::move(abandonment.diagnostic);
    } catch (Mistake &mistake) {
        last = std::move(mistake.diagnostic);
    }
    compilation.diagnostics = expander.diagnostics();
    if (last)
        compilation.diagnostics.push_back(std::move(*last));
    return rules;
}

void checkOtherVariants(const CompileRequest &request, std::string_view chosen,
                        Compilation &compilation)
{
    std::vector<Diagnostic> &all = compilation.diagnostics;
    std::size_t itemsExpanded = 0;
    for (const std::string &title : compilation.variants) {
        if (title == chosen || all.size() >= 2 * limit::diagnostics)
            continue;
        if (itemsExpanded > limit::itemsInAllVariants) {
            return all.push_back(Diagnostic::warning(
                {},
                Message::tr(
                    "The file is too large to check whole. The variants from %1 on are left out")
                    .arg(title)));
        }
        Expander expander(request);
        Compilation other;
        compileVariant(expander, title, {}, other);
        itemsExpanded += expander.itemsExpanded() + request.source.text().size();
        for (Diagnostic &found : other.diagnostics) {
            if (std::any_of(all.begin(), all.end(),
                            [&](const Diagnostic &d) { return d.range == found.range; }))
                continue;
            found.message = Message::tr("In the variant %1: %2").arg(title).arg(found.message);
            all.push_back(std::move(found));
        }
    }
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

} // namespace

Compilation compileRules(const CompileRequest &request)
{
    Expander expander(request);
    Compilation compilation{
        .sources = expander.sources(), .symbols = findSymbols(expander), .dialect = plainDialect};
    const std::string_view title = settingOf(request, setting::variant);
    const std::shared_ptr<const Rules> rules =
        compileVariant(expander, title, request.settings, compilation);
    if (rules)
        makeProgram(request, rules, compilation);
    if (rules && title.empty() && request.settings.contains(setting::checkAll))
        checkOtherVariants(request, rules->title, compilation);
    return compilation;
}

} // namespace karakuri::zrf
