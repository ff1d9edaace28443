#pragma once

#include "runtimes/lisp/syntax/reader.h"

namespace karakuri::lisp {

/// Says why a lexeme cannot be where it is, preferring what its writer probably meant to
/// `otherwise`, which says what the grammar wanted.
SyntaxError unexpected(const Lexeme &found, Message otherwise);

/// For a function or variable in upper case, in a file that was read in the manual's notation.
SyntaxError wrongCase(const Lexeme &word, std::span<const Lexeme> code);

} // namespace karakuri::lisp
