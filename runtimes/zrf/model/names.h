#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/zrf/model/ids.h"
#include "runtimes/zrf/model/limits.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace karakuri::zrf {

/// Names, numbered in the order of their first appearance.
template <typename Id = std::uint16_t>
class NameTable {
public:
    std::optional<Id> find(std::string_view name) const
    {
        const auto found = m_numbers.find(name);
        return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
    }

    /// A name that is there already keeps its number.
    Id add(std::string_view name)
    {
        const auto [entry, isNew] = m_numbers.emplace(name, static_cast<Id>(size()));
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
    std::map<std::string, Id, std::less<>> m_numbers;
};

/// A game's name spaces. Each numbers its names as the matching list in Rules does.
struct Names {
    NameTable<Player> players;
    NameTable<TypeId> pieces;
    NameTable<Cell> cells;
    NameTable<Direction> directions;
    NameTable<> zones;
    NameTable<> attributes;
    NameTable<MoveType> moveTypes;
    NameTable<> flags;
    NameTable<> positionFlags;

    NameTable<Layer> layers;
    NameTable<> parameters;
    NameTable<> counters;
    NameTable<> variables;
    NameTable<> properties;
    NameTable<> dimensions;
    NameTable<> regions;
    NameTable<ItemId> items;
};

/// One of the name spaces, with what there is to say about it.
template <typename Id = std::uint16_t>
struct NameSpace {
    NameTable<Id> Names::*table;
    std::size_t capacity;
    Message unknown; ///< takes the name
};

namespace space {
using limit::otherNames;
inline const NameSpace<Player> players{&Names::players, limit::players,
                                       Message::tr("There is no player %1")};
inline const NameSpace<TypeId> pieces{&Names::pieces, limit::pieceTypes,
                                      Message::tr("There is no piece %1")};
inline const NameSpace<Cell> cells{&Names::cells, limit::cells,
                                   Message::tr("There is no position %1")};
inline const NameSpace<Direction> directions{&Names::directions, limit::directions,
                                             Message::tr("There is no direction %1")};
inline const NameSpace<> zones{&Names::zones, otherNames, Message::tr("There is no zone %1")};
inline const NameSpace<> attributes{&Names::attributes, limit::attributes,
                                    Message::tr("No piece has an attribute %1")};
inline const NameSpace<MoveType> moveTypes{&Names::moveTypes, otherNames,
                                           Message::tr("There is no move type %1")};
inline const NameSpace<> flags{&Names::flags, limit::flags, Message::tr("There is no flag %1")};
inline const NameSpace<> positionFlags{&Names::positionFlags, limit::positionFlags,
                                       Message::tr("There is no position flag %1")};
inline const NameSpace<Layer> layers{&Names::layers, limit::layers,
                                     Message::tr("There is no layer %1")};
inline const NameSpace<> parameters{&Names::parameters, otherNames,
                                    Message::tr("There is no parameter %1")};
inline const NameSpace<> counters{&Names::counters, otherNames,
                                  Message::tr("There is no counter %1")};
inline const NameSpace<> variables{&Names::variables, otherNames,
                                   Message::tr("There is no variable %1")};
inline const NameSpace<> properties{&Names::properties, otherNames,
                                    Message::tr("There is no property %1")};
inline const NameSpace<> dimensions{&Names::dimensions, otherNames,
                                    Message::tr("There is no dimension %1")};
inline const NameSpace<> regions{&Names::regions, otherNames, Message::tr("There is no region %1")};
inline const NameSpace<ItemId> items{&Names::items, otherNames, Message::tr("The shop has no %1")};
} // namespace space

} // namespace karakuri::zrf
