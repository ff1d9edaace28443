#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/model/position.h"

namespace karakuri::zrf {

/// The text that --position, setting::position and the position editor use:
///
///     karakuri-position 1
///     turn 2 Black
///     last-move e2 e4
///     piece White King e1 +never-moved?
///     piece White Pawn e4
///     pool Black Pawn 2
///     counter energy White 20
std::string writePosition(const Rules &rules, const Position &position);

/// The range of an error is in `text`.
Result<Position, Diagnostic> readPosition(const Rules &rules, std::string_view text);

} // namespace karakuri::zrf
