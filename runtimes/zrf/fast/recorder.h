#pragma once

#include "runtimes/zrf/fast/plan.h"

#include <span>

namespace karakuri::zrf {

class Runner;

/// Steps through a block's routine and notes what each instruction asks of the position. A block
/// that belongs to a piece must have that piece on its first cell, for the path takes that for
/// granted.
Path recordPath(Runner &runner, const PlanKey &key);

/// The tests of its own cell against regions with which a purchase opens. They are left out of its
/// plans, so whoever follows one must have made them.
std::span<const Statement> gateOf(const Code &code, const Block &block);

} // namespace karakuri::zrf
