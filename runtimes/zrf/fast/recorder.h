#pragma once

#include "runtimes/zrf/fast/plan.h"

#include <span>

namespace karakuri::zrf {

class Interpreter;
class Scans;

/// Steps the interpreter through a block and notes what each statement asks of the position, so
/// that the meaning of rule code is written down only once. A block that belongs to a piece must
/// have that piece on its first cell, for the path takes that for granted.
Path recordPath(Interpreter &interpreter, Scans &scans, const PlanKey &key);

/// The tests of its own cell against regions with which a purchase opens. They are left out of its
/// plans, so whoever follows one must have made them.
std::span<const Statement> gateOf(const Code &code, const Block &block);

} // namespace karakuri::zrf
