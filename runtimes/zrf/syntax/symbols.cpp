#include "runtimes/zrf/syntax/symbols.h"

namespace karakuri::zrf {

namespace {

struct Definer {
    std::string_view nameClause; ///< that holds the name; with none, the name comes first
    Message detail;
};

const std::map<std::string_view, Definer> definers = {
    {"define", {"", Message::tr("A macro")}},
    {"game", {"title", Message::tr("A game")}},
    {"variant", {"title", Message::tr("A variant")}},
    {"piece", {"name", Message::tr("A piece")}},
    {"offer", {"name", Message::tr("An offer in the shop")}},
    {"zone", {"name", Message::tr("A zone")}},
    {"parameter", {"", Message::tr("A parameter")}},
    {"counter", {"", Message::tr("A counter")}},
    {"player-counter", {"", Message::tr("A counter for each player")}},
    {"region", {"", Message::tr("A region")}},
};

const Syntax *nameIn(const Syntax &list, std::string_view nameClause)
{
    if (nameClause.empty())
        return list.items.size() > 1 ? &list.items[1] : nullptr;
    for (const Syntax &item : list.items) {
        if (item.head() == nameClause)
            return nameIn(item, "");
    }
    return nullptr;
}

void collect(const Syntax &syntax, std::set<std::string> &zones, std::vector<Symbol> &symbols)
{
    if (const auto definer = definers.find(syntax.head()); definer != definers.end()) {
        const Syntax *name = nameIn(syntax, definer->second.nameClause);
        const bool isName = name && !name->text.empty() && name->text != "-" &&
                            name->text.find('$') == std::string::npos;
        // A zone is given once for each player.
        if (isName && (syntax.head() != "zone" || zones.insert(name->text).second))
            symbols.push_back({name->text, name->range, syntax.range, definer->second.detail});
    }
    for (const Syntax &item : syntax.items) {
        if (!item.items.empty())
            collect(item, zones, symbols);
    }
}

} // namespace

std::vector<Symbol> findSymbols(const Expander &expander)
{
    std::vector<Symbol> symbols;
    std::set<std::string> zones;
    for (const Syntax *form : expander.written())
        collect(*form, zones, symbols);
    return symbols;
}

} // namespace karakuri::zrf
