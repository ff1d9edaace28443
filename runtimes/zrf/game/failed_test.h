#pragma once

#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// Puts into words why the test of the next statement does not come out as `wanted`.
/// It points at the smallest part of the test that is to blame.
Diagnostic describeFailedTest(Interpreter &interpreter, const Registers &registers, bool wanted);

} // namespace karakuri::zrf
