#pragma once

#include "runtimes/zrf/fast/goal_screen.h"
#include "runtimes/zrf/fast/plan_book.h"
#include "runtimes/zrf/fast/premises.h"
#include "runtimes/zrf/fast/routine_book.h"
#include "runtimes/zrf/fast/strip.h"

namespace karakuri::zrf {

/// What a group's plans gave for one piece. See Memos.
struct Memo {
    Premises premises;
    std::vector<NodeId> offers;
    SparseFlags covered;
    int worth = 0; ///< to the group's hope, each time that it is used
};

/// Blocks that come one after another and have one move type, so that all are listed or none.
struct Group {
    std::vector<BlockId> blocks;
    MoveType moveType = noMoveType;
    std::vector<std::vector<Strip>> strips; ///< by mover, then cell; a drop has one for all cells

    static constexpr int mostHope = 1'000;
    /// Falls with each memo that is written, and rises with each that saves work. At 0, or for
    /// blocks that belong to no piece, memos are not used.
    int hope = 0;
    std::vector<Memo *> memos; ///< by slot
};

/// Where, within one word of slots, a piece of one type would have to start to capture on a cell.
struct Approach {
    struct Way {
        BlockId block = 0;
        Word starts = 0;
    };

    TypeId type = noType;
    bool isDrop = false;
    std::size_t word = 0;
    Word starts = 0; ///< of all its ways
    std::vector<Way> ways;
};

/// What the fast path works out about a set of rules. It outlives engines, on Code::caches.
struct Preparation {
    explicit Preparation(const Rules &rules);

    RoutineBook routines;
    PlanBook plans;
    GoalScreen goals;

    std::vector<Group> drops;
    std::vector<std::vector<Group>> moves;  ///< by type
    std::vector<std::vector<Group>> covers; ///< by type, then region
    std::size_t bytesInStrips = 0;
    std::size_t longestStrip = 0;
    std::vector<NodeId> offers; ///< found by the lister, and not yet in its list
    std::deque<Memo> memos;
    std::size_t bytesInMemos = 0;

    std::vector<std::vector<TypeId>> guardedTypes;              ///< by player
    std::vector<std::vector<std::vector<Approach>>> approaches; ///< by attacker, then target
};

} // namespace karakuri::zrf
