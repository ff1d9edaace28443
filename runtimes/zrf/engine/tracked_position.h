#pragma once

#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/model/event.h"
#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/rules.h"

#include <span>

namespace karakuri::zrf {

/// What a place or a counter held before it was changed.
struct Change {
    Cell cell = noCell; ///< none for a counter
    Layer layer = 0;
    Piece piece;
    std::uint32_t slot = 0;
    Number number = 0;
};

/// Undoes changes, the last first.
void revert(Position &position, std::span<const Change> changes);

/// A position that knows how moves change it, and remembers how to change back.
class TrackedPosition {
public:
    struct Checkpoint {
        std::size_t changes = 0;
        TurnState turnState;
    };

    TrackedPosition(const Rules &rules, Position position)
        : m_rules(rules), m_position(std::move(position))
    {}

    const Position &operator*() const { return m_position; }
    const Position *operator->() const { return &m_position; }

    Checkpoint checkpoint() const { return {m_changes.size(), m_position.turnState()}; }
    void rewind(const Checkpoint &checkpoint);
    const std::vector<Change> &changes() const { return m_changes; }

    void put(Cell cell, Layer layer, Piece piece);
    void setCounter(std::size_t slot, Number value);
    void setTurnState(const TurnState &turnState) { m_position.setTurnState(turnState); }

    /// Applies a move's segments and then its effects, captures last.
    void carryOut(const Move &move);
    void apply(const Effect &effect);

    /// The pieces taken since forgetCaptures().
    const std::vector<Piece> &captured() const { return m_captured; }
    void forgetCaptures() { m_captured.clear(); }

    /// While there is a list, whatever happens is added to it.
    void logTo(std::vector<Event> *events) { m_events = events; }
    bool isLogging() const { return m_events != nullptr; }
    void log(Event event);

    /// Makes an index of where the pieces stand, and keeps it up to date from then on.
    const Occupancy &trackOccupancy() { return m_occupancy.emplace(m_rules, m_position); }

    /// Gives `visit` the cell of each of the owner's pieces, and the piece, layer after layer.
    /// noPlayer stands for anyone.
    template <typename Visit>
    void forEachPiece(Player owner, const Visit &visit) const
    {
        const std::span<const Piece> pieces = m_position.pieces();
        for (const Piece &piece : pieces) {
            if (piece.exists() && (owner == noPlayer || piece.owner == owner)) [[unlikely]] {
                const auto slot = static_cast<Slot>(&piece - pieces.data());
                visit(static_cast<Cell>(slot % Slot(m_rules.board.cells.size())), Piece(piece));
            }
        }
    }

private:
    void place(Cell cell, Layer layer, Piece piece);
    Piece travellerOf(const Segment &segment, Player player) const;
    void vacate(const Segment &segment);
    void shift(const Segment &segment, Player player);
    void shiftTogether(const Move &move);
    void land(const Segment &segment, Piece piece);
    void capture(Cell cell, Layer layer);
    void replace(Cell cell, Layer layer, Piece piece);
    void changeType(Cell cell, Layer layer, TypeId type);
    void addToPool(const Piece &piece, Number amount);
    void log(Event::Kind kind, Cell from, Cell cell, const Piece &piece)
    {
        if (m_events)
            m_events->push_back({kind, from, cell, piece});
    }

    const Rules &m_rules;
    Position m_position;
    std::vector<Change> m_changes;
    std::vector<Piece> m_lifted;
    std::vector<Piece> m_captured;
    std::vector<Event> *m_events = nullptr;
    std::optional<Occupancy> m_occupancy;
};

} // namespace karakuri::zrf
