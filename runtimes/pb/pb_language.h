#pragma once

#include "runtimes/core/language.h"

namespace karakuri::pb {

class PbProgram;

/// setting::dialect is "version1" or "version2", and setting::start is what `#start` takes.
const Language &language();

/// Null if the compilation has no program.
std::shared_ptr<const PbProgram> programOf(const Compilation &compilation);

} // namespace karakuri::pb
