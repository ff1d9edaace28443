#pragma once

#include "runtimes/core/language/compilation.h"

namespace karakuri::zrf {

/// Compiles the chosen variant. With setting::checkAll and no choice, it checks all the others too.
Compilation compileRules(const CompileRequest &request);

} // namespace karakuri::zrf
