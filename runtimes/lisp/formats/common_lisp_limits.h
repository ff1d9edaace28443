#pragma once

#include "runtimes/lisp/syntax/cross_reference.h"

namespace karakuri::lisp {

/// The variables that Common Lisp must bind dynamically; the rest can be lexical.
Names specialVariables(const CrossReference &names);

/// Whether the script calls a function that it holds as a value.
bool callsValues(const CrossReference &names);

/// The first construct that a direct translation would give another meaning, if there is one.
std::optional<Diagnostic> findUntranslatable(const CrossReference &names);

} // namespace karakuri::lisp
