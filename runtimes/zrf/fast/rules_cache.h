#pragma once

#include "runtimes/zrf/fast/bytecode_store.h"
#include "runtimes/zrf/fast/goal_prefilter.h"
#include "runtimes/zrf/fast/graph_store.h"
#include "runtimes/zrf/fast/move_table.h"
#include "runtimes/zrf/fast/read_set.h"

namespace karakuri::zrf {

/// What a group's graphs gave for one piece. See MoveCache.
struct CachedMoves {
    ReadSet readSet;
    std::vector<NodeId> offers;
    SparseBitset covered;
    int hitReward = 0; ///< added to the group's hit score at each use
};

/// Blocks that come one after another and have one move type, so that all are listed or none.
struct BlockGroup {
    std::vector<BlockId> blocks;
    MoveType moveType = noMoveType;
    /// By mover, then cell. A drop has one table for all cells.
    std::vector<std::vector<MoveTable>> tables;

    static constexpr int topHitScore = 1'000;
    /// Falls with each miss of the move cache, and rises with each hit that saves work. Once it is
    /// 0 the group no longer uses that cache.
    int hitScore = 0;
    std::vector<CachedMoves *> cachedMoves; ///< by slot
};

struct Purchase {
    BlockId block = 0;
    BlockId firstAlike = 0; ///< of the row of purchases with the same preconditions
};

/// Where, within one word of slots, a piece of one type would have to start to capture on a cell.
struct AttackMask {
    struct OfBlock {
        BlockId block = 0;
        Word starts = 0;
    };

    TypeId type = noType;
    bool isDrop = false;
    std::size_t word = 0;
    Word starts = 0; ///< of all its blocks
    std::vector<OfBlock> blocks;
};

/// All that the fast path learns about a set of rules. It outlives engines, in a CachePool.
struct RulesCache {
    explicit RulesCache(const Rules &rules);

    BytecodeStore bytecode;
    GraphStore graphs;
    GoalPrefilter goals;

    std::vector<BlockGroup> drops;
    std::vector<Purchase> purchases;             ///< in the order of the shop
    std::vector<std::vector<BlockGroup>> moves;  ///< by type
    std::vector<std::vector<BlockGroup>> covers; ///< by type, then region
    std::size_t bytesInTables = 0;
    std::size_t longestTable = 0;
    std::vector<NodeId> offers; ///< MoveLister's buffer, kept here for its storage
    std::deque<CachedMoves> cachedMoves;
    std::size_t bytesInCachedMoves = 0;

    std::vector<std::vector<TypeId>> guardedTypes;                 ///< by player
    std::vector<std::vector<std::vector<AttackMask>>> attackMasks; ///< by attacker, then target
};

} // namespace karakuri::zrf
