#include "runtimes/zrf/guide/phrases.h"

#include <set>

namespace karakuri::zrf {

namespace {

/// By halves, since a message holds its arguments, and a long chain of them would be deep.
Message joinedBy(const Message &pattern, std::span<const Message> items)
{
    if (items.size() < 2)
        return items.empty() ? Message() : items.front();
    const std::size_t half = items.size() / 2;
    return pattern.arg(joinedBy(pattern, items.first(half)))
        .arg(joinedBy(pattern, items.subspan(half)));
}

Message listEndingWith(const Message &last, std::vector<Message> items)
{
    std::set<std::string> said;
    std::erase_if(items, [&](const Message &item) { return !said.insert(item.english()).second; });
    if (items.size() < 2)
        return joinedBy(last, items);
    return last.arg(joinedBy(Message::tr("%1, %2"), std::span(items).first(items.size() - 1)))
        .arg(items.back());
}

} // namespace

Message allOf(std::vector<Message> items)
{
    return listEndingWith(Message::tr("%1 and %2"), std::move(items));
}

Message allHold(std::vector<Message> clauses)
{
    return listEndingWith(Message::tr("%1, and %2"), std::move(clauses));
}

Message anyOf(std::vector<Message> items)
{
    return listEndingWith(Message::tr("%1 or %2"), std::move(items));
}

Message inSequence(std::span<const Message> sentences)
{
    return joinedBy(Message::tr("%1 %2"), sentences);
}

std::vector<Message> namesOf(const Rules &rules, std::span<const Cell> cells)
{
    std::vector<Message> names;
    for (const Cell cell : cells)
        names.push_back(Message::verbatim(rules.nameOf(cell)));
    return names;
}

std::vector<Message> namesOf(const Rules &rules, std::span<const TypeId> types)
{
    std::vector<Message> names;
    for (const TypeId type : types)
        names.push_back(rules.shownType(type));
    return names;
}

} // namespace karakuri::zrf
