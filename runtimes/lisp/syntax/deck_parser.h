#pragma once

#include "runtimes/lisp/syntax/lexeme.h"
#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// Adds the forms of a file of S-expressions, or the doublets and cards of a deck, to the script.
void parseSExpressions(std::span<const Lexeme> code, Script &script);

} // namespace karakuri::lisp
