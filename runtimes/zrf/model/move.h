#pragma once

#include "runtimes/zrf/model/ids.h"

#include <string>
#include <vector>

namespace karakuri::zrf {

class Position;

/// One piece's journey within a move.
struct Segment {
    Cell from = noCell; ///< none for a piece that enters from a pool or the shop
    Cell to = noCell;
    Layer layer = 0;
    bool isCopy = false;     ///< the original stays behind
    TypeId becomes = noType; ///< the type that enters, or the type that was given to `add`

    bool operator==(const Segment &) const = default;
};

struct Effect {
    enum class Kind : std::uint8_t {
        Capture,
        Create,      ///< a piece of the type `subject` for the player `value`
        ChangeType,  ///< to `subject`
        ChangeOwner, ///< to the player `value`
        Flip,
        SetAttribute, ///< `subject` becomes `value`
        SetCounter,   ///< the slot `subject` becomes `value`; it has no cell
    };

    Kind kind = Kind::Capture;
    Layer layer = 0;
    Cell cell = noCell;
    std::uint16_t subject = 0;
    Number value = 0;

    TypeId type() const { return static_cast<TypeId>(subject); }
    bool operator==(const Effect &) const = default;
};

enum class MoveKind : std::uint8_t {
    Travel,   ///< a piece goes from `from` to `to`
    Drop,     ///< a piece of `type` enters on `to` from the pool
    Purchase, ///< `item` is bought for `to`
    Strike,   ///< the piece on `from` takes what is on `to`, and stays
    Change,   ///< the piece on `from`, which is also `to`, acts where it stands
    Pass,
    Resign,    ///< by `player`. It can always be played, and is never listed
    AgreeDraw, ///< likewise
};

/// A choice, as the player who makes it sees it.
struct Move {
    MoveKind kind = MoveKind::Pass;
    Player player = noPlayer; ///< the mover
    TypeId type = noType;     ///< of the piece that acts or enters
    Layer layer = 0;          ///< of that piece
    Cell from = noCell;
    Cell to = noCell;
    MoveType moveType = noMoveType;

    bool isPartial = false; ///< the same piece may have to go on
    MoveType continuation = noMoveType;
    bool keepsTurn = false;
    /// The piece on `from` goes to `to` on the first layer, and only its attributes may change.
    bool isSimple = false;

    ItemId item = noItem;
    Number price = 0;

    std::vector<Segment> segments;
    std::vector<Effect> effects;

    /// Code that runs on the true position when the move is played. The segments and effects are
    /// then only the intent, which that code may carry out or not.
    Address resolution = noAddress;
    std::vector<Number> variables; ///< with which it starts

    std::string ownNotation;    ///< if the rules gave it one
    Number effort = 0;          ///< of two moves with one such notation, the lesser is offered
    Address origin = noAddress; ///< the `add` that made it

    static Move pass(Player player) { return {.kind = MoveKind::Pass, .player = player}; }
    static Move resignation(Player player) { return {.kind = MoveKind::Resign, .player = player}; }
    static Move agreedDraw() { return {.kind = MoveKind::AgreeDraw}; }

    /// Whether the two are one choice, whichever code made them.
    bool operator==(const Move &other) const;
};

/// The cells from which the move means to take something.
std::vector<Cell> capturedCells(const Position &position, const Move &move);

} // namespace karakuri::zrf
