#pragma once

#include "runtimes/lisp/syntax/reader.h"
#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// Translates a file of M-expressions into the script, going on after an error at the next item.
void parseMExpressions(std::span<const Lexeme> code, Script &script);

/// Translates code that is exactly one form. Throws SyntaxError.
Datum parseMForm(std::span<const Lexeme> code, Notation notation);

} // namespace karakuri::lisp
