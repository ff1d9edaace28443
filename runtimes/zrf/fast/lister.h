#pragma once

#include "runtimes/zrf/fast/memos.h"
#include "runtimes/zrf/fast/sieve.h"

namespace karakuri::zrf {

/// Lists what the blocks offer in a turn, outside a chain, in the interpreter's order.
class Lister {
public:
    Lister(Interpreter &interpreter, Preparation &preparation, Walker &walker, Memos &memos,
           const Occupancy &occupancy);

    /// `prices` are by item, and empty for what cannot be bought. False if the moves are too many,
    /// or the rules too vast.
    bool list(std::span<const std::optional<Number>> prices, MoveList &moves);

private:
    void listPiece(Slot slot);
    bool wants(MoveType type) const;
    void listPurchases(BlockId block, Number price);
    void findPlaces(const Block &block);
    void makeRoom();
    void recut(Group &group, Cell cell);
    void read(Group &group, Cell cell);
    void leave(Strip &strip, const Glance &glance);
    void flush();

    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Position &m_position;
    const Piece *m_pieces;
    Preparation &m_preparation;
    Walker &m_walker;
    Memos &m_memos;
    const Occupancy &m_occupancy;

    Turn m_turn;
    MoveList *m_moves = nullptr;
    std::size_t m_glances = 0;
    NodeId *m_nextOffer = nullptr; ///< in Preparation::offers
    const NodeId *m_fullAt = nullptr;
    std::vector<Cell> m_places; ///< that pass a gate
};

} // namespace karakuri::zrf
