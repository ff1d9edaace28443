#pragma once

#include "runtimes/core/language/language.h"

namespace karakuri::gmc4 {

/// Its programs are KitPrograms, and their machines KitMachines.
const Language &language();

} // namespace karakuri::gmc4
