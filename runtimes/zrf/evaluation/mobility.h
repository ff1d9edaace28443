#pragma once

#include "runtimes/zrf/model/rules.h"

#include <atomic>

namespace karakuri::zrf {

/// What a type of piece was seen to do when it was tried on sample boards.
struct Mobility {
    double average = 0;        ///< moves on a crowded board, with a capture counted twice
    double steps = 0;          ///< the cells to which it can go there
    std::vector<bool> victims; ///< by type: false for those that it spares
    bool obstructs = true;     ///< it ends the paths of others

    bool isMobile() const { return steps > 0; }
    bool canTake(TypeId type) const { return victims.empty() || victims[type]; }
};

/// By type. The same rules always give the same answer.
std::vector<Mobility> sampleMobility(const Rules &rules, const std::atomic<bool> *cancelled);

} // namespace karakuri::zrf
