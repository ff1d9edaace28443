#pragma once

#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// A Common Lisp program that does the same, or the first construct that stands in its way.
Result<std::string, Diagnostic> writeCommonLisp(const Script &script, std::string_view source);

} // namespace karakuri::lisp
