#pragma once

#include "runtimes/pb/syntax/scanner.h"
#include "runtimes/pb/syntax/syntax.h"

namespace karakuri::pb {

/// The statements of a line, leaving out the empty ones. `IF a=b;` is a statement of its own.
/// It never fails: a syntax error stays in its statement until that runs.
std::vector<Statement> parseLine(std::span<const Lexeme> body, Version version);

/// The first thing that version 1 does not have, or null.
const Lexeme *findVersion2(std::span<const Lexeme> body);

} // namespace karakuri::pb
