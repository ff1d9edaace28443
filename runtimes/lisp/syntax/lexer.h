#pragma once

#include "runtimes/lisp/syntax/lexeme.h"
#include "runtimes/lisp/syntax/notation.h"

#include <span>

namespace karakuri::lisp {

/// The lexemes of any text at all, with brackets paired and their roles known. The last is an End.
std::vector<Lexeme> lex(std::string_view text, Notation notation);

/// Like lex(), without the remarks.
std::vector<Lexeme> lexCode(std::string_view text, Notation notation);

/// Sets the partners of brackets and parentheses, and the role of each lexeme.
void pairBrackets(std::vector<Lexeme> &lexemes);

/// Whether `name[x;y] =` or `name = λ[` starts at this index of a result of lexCode().
bool startsDefinition(std::span<const Lexeme> code, std::size_t index);

/// Whether it is the LAMBDA or LABEL that starts a function.
bool startsFunction(const Lexeme &lexeme);

} // namespace karakuri::lisp
