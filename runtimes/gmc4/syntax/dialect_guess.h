#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/gmc4/syntax/scanner.h"

namespace karakuri::gmc4 {

struct DialectGuess {
    Syntax syntax = Syntax::Classic;
    /// Numbers such as `10`, where nothing in the text says whether they are decimal or
    /// hexadecimal.
    std::vector<Lexeme> doubtfulNumbers;
};

/// Tells the dialects of source apart. It never says Syntax::Dump.
DialectGuess guessDialect(std::string_view text);

/// Says how the doubtful numbers were read, and offers to write them so that there is no doubt.
Diagnostic doubtAbout(const std::vector<Lexeme> &numbers, Syntax syntax);

} // namespace karakuri::gmc4
