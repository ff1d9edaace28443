#pragma once

#include "runtimes/zrf/engine/engine.h"

namespace karakuri::zrf {

/// The cells from which the move takes a piece that is not the mover's. It counts one that the
/// mover lands on and the same move carries off, since many rules put a captive into a hand that
/// way.
std::vector<Cell> victimsOf(const Position &position, const Move &move);

/// A board on which pieces are set out to see what their blocks make of it. It interprets them,
/// since the fast path would only learn positions that never come again. Rules may fail on a
/// position that no game reaches, so run() may throw a Fault.
class TestBoard {
public:
    /// What one piece could do.
    struct Findings {
        std::vector<Cell> reached; ///< in the order offered
        std::vector<Cell> taken;
        std::vector<TypeId> promotions;
    };

    TestBoard(const Rules &rules, const Allowance &allowance);

    const std::vector<Cell> &cells() { return m_engine.interpreter().realCells(); }
    /// Also renews the allowance.
    void clear();
    void put(Cell cell, const Piece &piece);
    void fill(const Piece &piece);

    /// Runs the blocks for the piece on that cell, and leaves the board as it was. The `guests`
    /// hold the `guest` meanwhile.
    Findings run(const Piece &piece, Cell cell, std::span<const BlockId> blocks,
                 std::initializer_list<Cell> guests = {}, const Piece &guest = {});

private:
    void note(const Move &move, Cell cell, Findings &findings) const;

    const Rules &m_rules;
    Engine m_engine;
    TrackedPosition &m_board;
    TrackedPosition::Checkpoint m_empty;
    MoveList m_moves;
};

} // namespace karakuri::zrf
