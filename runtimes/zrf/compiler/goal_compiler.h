#pragma once

namespace karakuri::zrf {

class Clause;
class CompilationUnit;

/// Compiles a win-, loss-, draw- or count-condition into the unit.
void compileGoalClause(CompilationUnit &unit, Clause &clause);

} // namespace karakuri::zrf
