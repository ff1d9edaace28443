#include "runtimes/core/language/usage.h"

#include <algorithm>

namespace karakuri {

namespace {

/// A word that is not listed, such as x, is the same in every language.
Message placeholderNamed(std::string_view word)
{
    static const std::vector<Message> placeholders{
        Message::tr("address"),    Message::tr("area"),      Message::tr("arguments"),
        Message::tr("count"),      Message::tr("default"),   Message::tr("divisor"),
        Message::tr("expression"), Message::tr("flag"),      Message::tr("indicator"),
        Message::tr("item"),       Message::tr("key"),       Message::tr("label"),
        Message::tr("line"),       Message::tr("name"),      Message::tr("note"),
        Message::tr("notes"),      Message::tr("option"),    Message::tr("pairs"),
        Message::tr("place"),      Message::tr("remainder"), Message::tr("statements"),
        Message::tr("symbol"),     Message::tr("text"),      Message::tr("value"),
        Message::tr("variables"),  Message::tr("word"),      Message::tr("ATTRIBUTE"),
        Message::tr("BLOCK"),      Message::tr("BOTTOM"),    Message::tr("CLAUSE"),
        Message::tr("CONDITION"),  Message::tr("COUNT"),     Message::tr("COUNTER"),
        Message::tr("DIRECTION"),  Message::tr("EFFECT"),    Message::tr("EXPRESSION"),
        Message::tr("FROM"),       Message::tr("GOAL"),      Message::tr("HELP"),
        Message::tr("ITEM"),       Message::tr("LAYER"),     Message::tr("LEFT"),
        Message::tr("LOCATION"),   Message::tr("MOVE-TYPE"), Message::tr("NAME"),
        Message::tr("NUMBER"),     Message::tr("OCCUPANT"),  Message::tr("OFFSET"),
        Message::tr("PART"),       Message::tr("PATH"),      Message::tr("PIECE"),
        Message::tr("PLACE"),      Message::tr("PLAYER"),    Message::tr("POSITION"),
        Message::tr("REGION"),     Message::tr("RIGHT"),     Message::tr("START"),
        Message::tr("STATEMENT"),  Message::tr("TEXT"),      Message::tr("TITLE"),
        Message::tr("TO"),         Message::tr("TOP"),       Message::tr("TURN"),
        Message::tr("TYPE"),       Message::tr("VALUE"),     Message::tr("ZONE")};
    const auto found = std::ranges::find(placeholders, word, &Message::english);
    return found == placeholders.end() ? Message::verbatim(word) : *found;
}

} // namespace

Message describeUsage(std::string_view usage)
{
    const std::string_view letters =
        usage.starts_with('(') ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ-" : "abcdefghijklmnopqrstuvwxyz";
    // The keyword itself comes first.
    std::size_t done = std::min(usage.find_first_of("([ ", 1), usage.size());
    Message described = Message::verbatim(usage.substr(0, done));
    while (done < usage.size()) {
        const std::size_t begin = std::min(usage.find_first_of(letters, done), usage.size());
        const std::size_t end = std::min(usage.find_first_not_of(letters, begin), usage.size());
        described = Message::verbatim("%1%2%3")
                        .arg(described)
                        .arg(usage.substr(done, begin - done))
                        .arg(placeholderNamed(usage.substr(begin, end - begin)));
        done = end;
    }
    return described;
}

} // namespace karakuri
