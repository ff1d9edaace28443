#pragma once

#include "runtimes/lisp/syntax/cross_reference.h"

namespace karakuri::lisp {

/// Warns of what would fail if it were reached: unbound names, wrong argument counts, missing
/// labels. A variable that some caller binds is not unbound.
std::vector<Diagnostic> check(const CrossReference &names, Notation notation);

/// The first thing that is wrong with a line that is to be evaluated after the script.
std::optional<Diagnostic> checkCommand(const Script &script, std::string_view text);

} // namespace karakuri::lisp
