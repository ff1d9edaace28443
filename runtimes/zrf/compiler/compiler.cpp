#include "runtimes/zrf/compiler/compiler.h"

#include "runtimes/zrf/compiler/game_builder.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/syntax/symbols.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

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
    } catch (FatalError &error) {
        last = std::move(error.diagnostic);
    } catch (CompileError &error) {
        last = std::move(error.diagnostic);
    }
    compilation.diagnostics = expander.diagnostics();
    if (last)
        compilation.diagnostics.push_back(std::move(*last));
    return rules;
}

} // namespace

std::shared_ptr<const Rules> compileRules(const CompileRequest &request, std::string_view title,
                                          Compilation &compilation)
{
    Expander expander(request);
    compilation = {
        .sources = expander.sources(), .symbols = findSymbols(expander), .dialect = plainDialect};
    return compileVariant(expander, title, request.settings, compilation);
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
            if (std::ranges::find(all, found.range, &Diagnostic::range) != all.end())
                continue;
            found.message = Message::tr("In the variant %1: %2").arg(title).arg(found.message);
            all.push_back(std::move(found));
        }
    }
}

} // namespace karakuri::zrf
