#pragma once

#include "runtimes/zrf/engine/occupancy.h"

namespace karakuri::zrf {

/// Tells from a few words of bits that no goal holds, as is so after nearly every turn. Whenever
/// it cannot be sure, the goals must be judged in full.
class GoalScreen {
public:
    /// Something that must be so for a goal to hold.
    struct Sign;

    explicit GoalScreen(const Rules &rules);
    GoalScreen(const GoalScreen &) = delete;
    GoalScreen &operator=(const GoalScreen &) = delete;
    ~GoalScreen();

    /// An index into Code::goals, or their number, for a position that is not checkmate, stalemate
    /// or a repetition.
    std::size_t firstThatMayHold(const Occupancy &occupancy, bool hasCaptured) const;

private:
    std::vector<Sign> m_signs;          ///< any one of which will do
    std::vector<std::size_t> m_clauses; ///< of each sign, and then their number
};

} // namespace karakuri::zrf
