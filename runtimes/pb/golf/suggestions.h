#pragma once

#include "runtimes/pb/machine/pb_program.h"

#include <atomic>

namespace karakuri::pb {

/// A way to save steps that changes nothing but the line numbers in error messages.
/// None relies on an unconfirmed reading, so each holds on a real machine too.
struct Suggestion {
    LineId line;
    SourceRange range;
    int saving = 0;
    Fix fix;
};

/// Each is for the program as it stands, so after applying one, ask again.
std::vector<Suggestion> suggest(const PbProgram &program,
                                const std::atomic<bool> *cancelled = nullptr);

} // namespace karakuri::pb
