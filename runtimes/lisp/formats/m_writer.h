#pragma once

#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// Writes a script in either notation. An item that has no M-expression, such as one with a hyphen
/// in a name, is written as an EVAL of its S-expression.
std::string writeMExpressions(const Script &script, std::string_view source, Notation target);

} // namespace karakuri::lisp
