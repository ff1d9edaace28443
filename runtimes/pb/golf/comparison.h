#pragma once

#include "runtimes/pb/syntax/listing.h"

namespace karakuri::pb {

/// A line that differs between two versions. It points into both listings.
struct LineChange {
    const ProgramLine *before = nullptr; ///< null if it was added
    const ProgramLine *after = nullptr;  ///< null if it was removed

    int cost() const { return (after ? after->steps() : 0) - (before ? before->steps() : 0); }
};

/// Compares stored bytes, so notation and spacing make no difference. Lines are paired by what
/// they hold rather than by number, which follows them through a renumbering. With the steps of
/// DEFM, the costs add up to the difference between the totals.
std::vector<LineChange> compare(const Listing &before, const Listing &after);

} // namespace karakuri::pb
