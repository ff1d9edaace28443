#include "runtimes/gmc4/syntax/symbol_table.h"

#include "runtimes/core/language/text.h"

namespace karakuri::gmc4 {

SymbolTable::SymbolTable(Syntax syntax, const Table &previousPass) : m_previousPass(previousPass)
{
    if (isMike(syntax))
        return;
    for (const auto &[name, definition] : previousPass)
        m_spellings.emplace(lowerCased(name), name);
}

std::optional<Definition> SymbolTable::find(std::string_view name) const
{
    if (std::optional<Definition> definition = findExactly(name))
        return definition;
    const std::string lowered = lowerCased(name);
    if (m_spellings.count(lowered) != 1)
        return std::nullopt;
    return findExactly(m_spellings.find(lowered)->second);
}

std::optional<Definition> SymbolTable::findExactly(std::string_view name) const
{
    if (const auto met = m_table.find(name); met != m_table.end())
        return met->second;
    const auto later = m_previousPass.find(name);
    if (later == m_previousPass.end() || later->second.kind == Definition::Kind::Constant)
        return std::nullopt;
    Definition definition = later->second;
    definition.looksAhead = true;
    return definition;
}

const Definition *SymbolTable::laterConstant(std::string_view name) const
{
    const auto later = m_previousPass.find(name);
    return later != m_previousPass.end() && !m_table.contains(name) ? &later->second : nullptr;
}

std::optional<std::string> SymbolTable::nearest(std::string_view name) const
{
    std::vector<std::string> names;
    for (const auto &[candidate, definition] : m_previousPass)
        names.push_back(candidate);
    return nearestName(name, names);
}

} // namespace karakuri::gmc4
