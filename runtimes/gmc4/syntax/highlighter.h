#pragma once

#include "runtimes/gmc4/syntax/parser.h"

namespace karakuri::gmc4 {

/// What the editor and the listings colour, as the assembler has understood it.
std::vector<Token> highlight(const ParsedSource &source, Syntax syntax);

} // namespace karakuri::gmc4
