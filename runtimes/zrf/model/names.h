#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace karakuri::zrf {

/// Names, numbered in the order of their first appearance.
class NameTable {
public:
    std::optional<std::uint16_t> find(std::string_view name) const
    {
        const auto found = m_numbers.find(name);
        return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
    }

    /// A name that is there already keeps its number.
    std::uint16_t add(std::string_view name)
    {
        const auto [entry, isNew] = m_numbers.emplace(name, static_cast<std::uint16_t>(size()));
        if (isNew)
            m_names.emplace_back(name);
        return entry->second;
    }

    bool contains(std::string_view name) const { return m_numbers.contains(name); }
    std::size_t size() const { return m_names.size(); }
    const std::vector<std::string> &all() const { return m_names; }
    const std::string &operator[](std::size_t number) const { return m_names[number]; }

private:
    std::vector<std::string> m_names;
    std::map<std::string, std::uint16_t, std::less<>> m_numbers;
};

/// A game's name spaces. Each numbers its names as the matching list in Rules does.
struct Names {
    NameTable players;
    NameTable pieces;
    NameTable cells;
    NameTable directions;
    NameTable zones;
    NameTable attributes;
    NameTable moveTypes;
    NameTable flags;
    NameTable positionFlags;

    NameTable layers;
    NameTable parameters;
    NameTable counters;
    NameTable variables;
    NameTable properties;
    NameTable dimensions;
    NameTable regions;
    NameTable items;
};

} // namespace karakuri::zrf
