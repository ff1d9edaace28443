#pragma once

#include "runtimes/core/language/language.h"

namespace karakuri::fuzz {

/// Each fuzzer defines this.
void testInput(std::string_view input);

/// Aborts, which is how a fuzzer is told of a broken promise.
void require(bool isKept, const char *promise);

/// Colours, compiles, converts and briefly runs the text, as the window would.
Compilation exerciseSource(const Language &language, std::string_view text);

/// Reads a dump or a tape, and compiles whatever source comes of it.
void exerciseImport(const Language &language, std::string_view bytes, std::string_view ending);

} // namespace karakuri::fuzz
