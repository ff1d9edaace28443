#pragma once

#include "runtimes/core/language/token.h"
#include "runtimes/lisp/syntax/notation.h"

namespace karakuri::lisp {

/// Tells the brackets and arrows of conditionals from those of calls, by depth, and marks the
/// names that are assigned to.
std::vector<Token> highlight(std::string_view text, Notation notation);

} // namespace karakuri::lisp
