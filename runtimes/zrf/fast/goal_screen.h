#pragma once

#include "runtimes/zrf/fast/occupancy.h"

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

    /// Of a position that is not checkmate, stalemate or a repetition.
    bool mayAnyHold(const Occupancy &occupancy, bool hasCaptured) const;

private:
    std::vector<Sign> m_signs; ///< any one of which will do
};

} // namespace karakuri::zrf
