#pragma once

#include "runtimes/zrf/fast/bitset_filter.h"
#include "runtimes/zrf/fast/move_cache.h"

namespace karakuri::zrf {

/// Lists what the blocks offer in a turn, outside a chain, in the interpreter's order.
class MoveLister {
public:
    MoveLister(Interpreter &interpreter, RulesCache &cache, GraphWalker &walker,
               MoveCache &moveCache, const Occupancy &occupancy);

    /// `prices` are by item, and empty for what cannot be bought. False if the moves are too many,
    /// or the rules too vast.
    bool list(std::span<const std::optional<Number>> prices, MoveList &moves);

private:
    void listPiece(Slot slot);
    bool wants(MoveType type) const;
    void listPurchases(BlockId block, Number price);
    void findPurchaseCells(const Block &block);
    void makeRoom();
    void rebuild(BlockGroup &group, Cell cell);
    void read(BlockGroup &group, Cell cell);
    void leave(MoveTable &table, const TableEntry &entry);
    void flush();

    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Position &m_position;
    const Piece *m_pieces;
    RulesCache &m_cache;
    GraphWalker &m_walker;
    MoveCache &m_moveCache;
    const Occupancy &m_occupancy;

    Turn m_turn;
    MoveList *m_moves = nullptr;
    std::size_t m_work = 0;        ///< to count against the allowance
    NodeId *m_nextOffer = nullptr; ///< in RulesCache::offers
    const NodeId *m_fullAt = nullptr;
    std::vector<Cell> m_purchaseCells; ///< that pass a purchase's preconditions
};

} // namespace karakuri::zrf
