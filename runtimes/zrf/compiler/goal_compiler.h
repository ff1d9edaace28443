#pragma once

namespace karakuri::zrf {

class Clause;
class Draft;

/// Compiles a win-, loss-, draw- or count-condition into the draft.
void compileGoalClause(Draft &draft, Clause &clause);

} // namespace karakuri::zrf
