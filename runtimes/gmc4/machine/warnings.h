#pragma once

#include "runtimes/gmc4/machine/flow.h"
#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

/// What assembles, but is likely to bite on this machine. Takes an assembly of code without errors.
std::vector<Diagnostic> warningsFor(const Assembly &assembly, const Flow &flow);

} // namespace karakuri::gmc4
