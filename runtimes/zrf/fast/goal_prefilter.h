#pragma once

#include "runtimes/zrf/engine/occupancy.h"

namespace karakuri::zrf {

/// Tells from a few words of bits that no goal holds, as is so after nearly every turn. Whenever
/// it cannot be sure, the goals must be judged in full.
class GoalPrefilter {
public:
    /// Something that must be so for a goal to hold.
    struct Prerequisite;

    explicit GoalPrefilter(const Rules &rules);
    GoalPrefilter(const GoalPrefilter &) = delete;
    GoalPrefilter &operator=(const GoalPrefilter &) = delete;
    ~GoalPrefilter();

    /// See Route::firstGoalThatMayHold().
    std::size_t firstThatMayHold(const Occupancy &occupancy, bool hasCaptured) const;

private:
    std::vector<Prerequisite> m_prerequisites; ///< a goal may hold if any one is met
    std::vector<std::size_t> m_clauses; ///< of each prerequisite, and last the number of clauses
};

} // namespace karakuri::zrf
