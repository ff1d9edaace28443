#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// The appendix of a listing: each function's line, callers, callees and free variables.
std::vector<Section> functionIndex(const Script &script, const SourceFile &source);

} // namespace karakuri::lisp
