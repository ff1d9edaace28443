#pragma once

#include "runtimes/core/language/language.h"

namespace karakuri::test {

/// The smallest language that has all that the debugger deals with. It has one variable, n, and
/// one statement to a line:
///
///     add K, key, random, read    add K, the key held, a random digit or a typed number to n
///     print, beep                 show n, or make a sound
///     goto L, call L, return      L is a line
///     fail
///
/// Its expressions are "n" and "n>K". Its one command, "add", runs a step that adds 100.
const Language &toyLanguage();

} // namespace karakuri::test
