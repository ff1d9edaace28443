#pragma once

#include "runtimes/core/language/id_range.h"

#include <cstddef>
#include <cstdint>

/// Names are resolved once, to these indexes into the lists of Rules. Those of one width are
/// enumerations, so that none can be passed for another.
namespace karakuri::zrf {

/// What ZRF calls a position. Here a Position is the state of the whole game.
enum Cell : std::uint16_t {};
enum Direction : std::uint16_t {};
enum TypeId : std::uint16_t {};
enum MoveType : std::uint16_t {};
enum ItemId : std::uint16_t {};
using Layer = std::uint8_t;
using Player = std::uint8_t;
/// One bit for each of Rules::attributes.
using AttributeSet = std::uint32_t;
/// The value of a parameter, a counter or an expression.
using Number = std::int32_t;
/// An index into the compiled statements.
using Address = std::uint32_t;

inline constexpr Cell noCell{0xFFFF};
inline constexpr Player noPlayer = 0xFF;
inline constexpr TypeId noType{0xFFFF};
inline constexpr MoveType noMoveType{0xFFFF};
inline constexpr ItemId noItem{0xFFFF};
inline constexpr Address noAddress = 0xFFFFFFFF;

/// As a viewer: one from whom nothing is hidden.
inline constexpr Player allSeeing = noPlayer;

/// What stands on one layer of a cell. By default, nothing.
struct Piece {
    TypeId type = noType;
    Player owner = noPlayer;
    AttributeSet attributes = 0;

    bool exists() const { return type != noType; }
    bool has(std::size_t attribute) const { return (attributes >> attribute & 1U) != 0; }
    void set(std::size_t attribute, bool value)
    {
        const AttributeSet bit = AttributeSet{1} << attribute;
        attributes = value ? attributes | bit : attributes & ~bit;
    }

    bool operator==(const Piece &) const = default;
};

} // namespace karakuri::zrf
