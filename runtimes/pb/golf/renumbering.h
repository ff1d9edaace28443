#pragma once

#include "runtimes/core/language/result.h"
#include "runtimes/pb/machine/pb_program.h"

namespace karakuri::pb {

struct Renumbering {
    std::vector<TextEdit> edits;
    /// Targets that could not be updated: those that are computed or lead nowhere.
    std::vector<Diagnostic> warnings;
    int saving = 0; ///< in steps; negative if the targets grow
};

/// Gives lines of one area new numbers, which must keep them in order.
Renumbering renumber(const PbProgram &program, Area area, const std::map<int, int> &newNumbers);

/// Numbers all the lines of an area from `first` on.
Result<Renumbering> renumber(const PbProgram &program, Area area, int first, int interval);

} // namespace karakuri::pb
