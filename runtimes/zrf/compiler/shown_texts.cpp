#include "runtimes/zrf/compiler/shown_texts.h"

#include "runtimes/zrf/compiler/catalogue.h"
#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/syntax/library.h"

namespace karakuri::zrf {

namespace {

/// The strings among a test's alternatives, which "Why not?" quotes.
void addReasons(const Rules &rules, const Expression &test, std::vector<std::string> &texts)
{
    if (const std::string_view source = rules.sources[test.range.file].text(test.range);
        source.size() > 2 && source.starts_with('"'))
        texts.emplace_back(source.substr(1, source.size() - 2));
    for (const Expression &operand : test.operands)
        addReasons(rules, operand, texts);
}

void addMessages(const Rules &rules, std::vector<std::string> &texts)
{
    for (const Statement &statement : rules.code->statements) {
        if (statement.op == Statement::Op::Announce ||
            (statement.op == Statement::Op::Verify && statement.subject != noText))
            texts.push_back(rules.code->texts[statement.subject].pattern());
        else if (rules.isExtended)
            addReasons(rules, statement.argument, texts);
    }
}

/// A rulebook quotes a test that it cannot put into words, so that may have a translation too.
void strikeOutWritten(const Syntax &list, const SourceFile &file, std::set<std::string> &keys)
{
    constexpr Offset longestTest = 400;
    if (list.range.end - list.range.begin <= longestTest && !list.head().empty())
        keys.erase(Translations::keyOf(file.text(list.range)));
    const bool isShown = contains(
        Keywords{"title", "description", "history", "strategy", "help", "name", "parameter"},
        list.head());
    for (const Syntax &item : list.items) {
        if (item.isList())
            strikeOutWritten(item, file, keys);
        else if (isShown)
            keys.erase(Translations::keyOf(item.text));
    }
}

} // namespace

std::vector<std::string> shownTextsOf(const Rules &rules)
{
    std::vector<std::string> texts = rules.menu;
    std::erase(texts, menuSeparator);
    const auto either = [](const std::string &title, const std::string &name) {
        return title.empty() ? name : title;
    };
    texts.insert(texts.end(), {rules.description, rules.history, rules.strategy});
    for (const PlayerInfo &player : rules.players)
        texts.push_back(player.name);
    for (const PieceInfo &piece : rules.pieces)
        texts.insert(texts.end(), {piece.name, piece.help, piece.description});
    for (const ShopItem &item : rules.shop)
        texts.insert(texts.end(), {item.name, item.help, item.group});
    for (const Counter &counter : rules.counters)
        texts.push_back(either(counter.title, counter.name));
    for (const Readout &readout : rules.readouts)
        texts.push_back(readout.title);
    for (const Region &region : rules.regions)
        texts.push_back(either(region.title, region.name));
    for (const Attribute &attribute : rules.attributes)
        texts.push_back(either(attribute.badgeTitle, attribute.name));
    for (const Zone &zone : rules.board.zones)
        texts.push_back(zone.name);
    texts.insert(texts.end(), rules.moveTypes.begin(), rules.moveTypes.end());
    for (const Parameter &parameter : rules.parameters)
        texts.push_back(either(parameter.help, parameter.name));
    addMessages(rules, texts);
    return texts;
}

std::vector<Translations::Entry> doubtfulEntries(const Rules &rules, const Expander &expander)
{
    std::vector<Translations::Entry> entries;
    for (const Translations::Block &block : rules.translations.blocks) {
        if (!isLibrary(rules.sources[block.range.file]))
            entries.insert(entries.end(), block.entries.begin(), block.entries.end());
    }
    if (entries.empty())
        return entries;

    std::set<std::string> keys;
    for (const Translations::Entry &entry : entries)
        keys.insert(entry.key);
    for (const std::string &text : shownTextsOf(rules))
        keys.erase(Translations::keyOf(text));
    // A goal may name one, but they are too many to ask a translator for.
    for (const std::string &direction : rules.board.directions)
        keys.erase(direction);
    for (const Syntax *form : expander.written()) {
        if (!keys.empty())
            strikeOutWritten(*form, rules.sources[form->range.file], keys);
    }
    std::erase_if(entries, [&](const Translations::Entry &it) { return !keys.contains(it.key); });
    return entries;
}

} // namespace karakuri::zrf
