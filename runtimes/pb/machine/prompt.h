#pragma once

#include "runtimes/core/run/machine.h"

namespace karakuri::pb {

class PbProgram;
struct State;

/// Does what is typed at the machine: a calculation, statements that neither jump nor wait, a
/// command such as RUN, or P0 to P9 for the keys that run an area. A program that is under way
/// stays where it is. A mistake shows on the display as its ERR code, until the next command,
/// even an empty one.
InterventionResult runCommand(std::string_view typed, const PbProgram &program, State &state,
                              Host &host);

} // namespace karakuri::pb
