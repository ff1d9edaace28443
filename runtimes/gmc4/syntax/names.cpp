#include "runtimes/gmc4/syntax/names.h"

#include "runtimes/core/language/text.h"

namespace karakuri::gmc4 {

Names::Names(Syntax syntax, const Table &ahead) : m_ahead(ahead)
{
    if (isMike(syntax))
        return;
    for (const auto &[name, definition] : ahead)
        m_spellings.emplace(lowerCased(name), name);
}

std::optional<Definition> Names::find(std::string_view name) const
{
    if (std::optional<Definition> definition = findExactly(name))
        return definition;
    const std::string lowered = lowerCased(name);
    if (m_spellings.count(lowered) != 1)
        return std::nullopt;
    return findExactly(m_spellings.find(lowered)->second);
}

std::optional<Definition> Names::findExactly(std::string_view name) const
{
    if (const auto met = m_table.find(name); met != m_table.end())
        return met->second;
    const auto later = m_ahead.find(name);
    if (later == m_ahead.end() || later->second.kind == Definition::Kind::Constant)
        return std::nullopt;
    Definition definition = later->second;
    definition.isLate = true;
    return definition;
}

const Definition *Names::laterConstant(std::string_view name) const
{
    const auto later = m_ahead.find(name);
    return later != m_ahead.end() && !m_table.contains(name) ? &later->second : nullptr;
}

std::optional<std::string> Names::nearest(std::string_view name) const
{
    std::vector<std::string> names;
    for (const auto &[candidate, definition] : m_ahead)
        names.push_back(candidate);
    return nearestName(name, names);
}

} // namespace karakuri::gmc4
