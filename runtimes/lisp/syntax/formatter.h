#pragma once

#include "runtimes/lisp/syntax/script.h"

namespace karakuri::lisp {

/// Edits that lay a text out by its structure. They change nothing but white space, so comments
/// and breakpoints stay where they are. A text with an error in it is refused with that error.
Result<std::vector<TextEdit>, Diagnostic> format(std::string_view text, Notation notation);

/// The text after format(), or as it is if it is refused.
std::string formatted(std::string_view text, Notation notation);

/// Lays out one S-expression of any LISP, given as its atoms and parentheses.
std::string layOutWords(std::span<const std::string> words);

} // namespace karakuri::lisp
