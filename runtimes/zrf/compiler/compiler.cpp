#include "runtimes/zrf/compiler/compiler.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/game_builder.h"
#include "runtimes/zrf/compiler/shown_texts.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/syntax/library.h"
#include "runtimes/zrf/syntax/symbols.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// The library cannot be edited, so a fault within it is put on the call that led there, once.
void blameCallersOfLibrary(Compilation &compilation)
{
    const auto isInLibrary = [&](SourceRange range) {
        return range.file != 0 && isLibrary(compilation.sources[range.file]);
    };
    std::vector<Diagnostic> kept;
    for (Diagnostic &diagnostic : compilation.diagnostics) {
        const auto caller =
            std::ranges::find_if_not(diagnostic.related, isInLibrary, &RelatedPlace::range);
        if (isInLibrary(diagnostic.range) && caller != diagnostic.related.end()) {
            const RelatedPlace inLibrary{diagnostic.range, Message::tr("It is used here")};
            diagnostic.range = caller->range;
            diagnostic.related.erase(caller);
            diagnostic.related.insert(diagnostic.related.begin(), inLibrary);
            diagnostic.fix.reset();
            if (std::ranges::any_of(kept, [&](const Diagnostic &it) {
                    return it.range == diagnostic.range && it.severity == diagnostic.severity;
                }))
                continue;
        }
        kept.push_back(std::move(diagnostic));
    }
    compilation.diagnostics = std::move(kept);
}

/// Zillions has no library and no art of its own to fall back on, and reads only BMP.
Message standingWithZillions(const Rules &rules)
{
    const auto areBitmaps = [](const std::vector<std::string> &paths) {
        return std::ranges::all_of(
            paths, [](const std::string &path) { return lowerCased(path).ends_with(".bmp"); });
    };
    const auto hasBitmaps = [&](const PieceInfo &piece) {
        return !std::ranges::all_of(piece.images, &std::vector<std::string>::empty) &&
               std::ranges::all_of(piece.images, areBitmaps);
    };
    const bool hasArt = !rules.board.images.empty() && areBitmaps(rules.board.images) &&
                        std::ranges::all_of(rules.pieces, hasBitmaps);
    if (std::ranges::any_of(rules.sources, isLibrary)) {
        return hasArt ? Message::tr("plain; Zillions needs it expanded")
                      : Message::tr("plain; Zillions needs it expanded, with BMP art");
    }
    return hasArt ? Message::tr("plain, as Zillions loads it")
                  : Message::tr("plain; Zillions needs BMP art");
}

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
            rules = buildGame(expander, catalogue, catalogue.choose(title), settings,
                              compilation.images);
        }
    } catch (FatalError &error) {
        last = std::move(error.diagnostic);
    } catch (CompileError &error) {
        last = std::move(error.diagnostic);
    }
    compilation.diagnostics = expander.diagnostics();
    if (last)
        compilation.diagnostics.push_back(std::move(*last));
    blameCallersOfLibrary(compilation);
    if (rules && !rules->isExtended)
        compilation.dialectTitle = standingWithZillions(*rules);
    return rules;
}

/// The start of a text, to know it by.
std::string openingOf(std::string_view text)
{
    constexpr std::size_t mostShown = 40;
    const std::vector<std::string> characters = splitCharacters(text);
    return characters.size() <= mostShown
               ? std::string(text)
               : joined(std::span(characters).first(mostShown), "") + "…";
}

void warnOfUnusedTranslations(const Rules &rules, const Expander &expander,
                              const CompileRequest &request, Compilation &compilation)
{
    const std::vector<Translations::Entry> entries = doubtfulEntries(rules, expander);
    if (entries.empty())
        return;
    std::set<std::string> keys;
    for (const std::string &text : shownTextsOfFile(rules, request.cancelled))
        keys.insert(Translations::keyOf(text));
    for (const Translations::Entry &entry : entries) {
        if (keys.contains(entry.key) || compilation.diagnostics.size() >= limit::diagnostics)
            continue;
        Diagnostic &unused = compilation.diagnostics.emplace_back(Diagnostic::warning(
            entry.range, Message::tr("The rules show no name or text “%1”, so its translation is "
                                     "not used. Has it been changed?")
                             .arg(openingOf(entry.key))));
        unused.fix = Fix{Message::tr("Remove the translation"), {{entry.range, ""}}};
    }
}

} // namespace

std::shared_ptr<const Rules> compileRules(const CompileRequest &request, std::string_view title,
                                          Compilation &compilation)
{
    Expander expander(request);
    compilation = {
        .sources = expander.sources(), .symbols = findSymbols(expander), .dialect = plainDialect};
    std::shared_ptr<const Rules> rules =
        compileVariant(expander, title, request.settings, compilation);
    if (rules)
        warnOfUnusedTranslations(*rules, expander, request, compilation);
    return rules;
}

std::vector<std::string> shownTextsOfFile(const Rules &rules, const std::atomic<bool> *cancelled)
{
    const Sources &sources = rules.sources;
    std::vector<std::string> texts = shownTextsOf(rules);
    std::size_t itemsExpanded = 0;
    for (const std::string &title : rules.menu) {
        if (title == rules.title || title == menuSeparator ||
            itemsExpanded > limit::itemsInAllVariants)
            continue;
        Expander expander(CompileRequest{sources.front(), {}, loaderAmong(sources), cancelled});
        Compilation compilation{.sources = sources};
        if (const auto other = compileVariant(expander, title, {}, compilation)) {
            const std::vector<std::string> more = shownTextsOf(*other);
            texts.insert(texts.end(), more.begin(), more.end());
        }
        itemsExpanded += expander.itemsExpanded() + sources.front().text().size();
    }
    return texts;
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
