#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/zrf/model/attempt.h"

namespace karakuri::zrf {

class Game;

/// Says in words why the attempt is not a legal move. The range is the test or clause that stands
/// in its way, or empty if there is none, and the related places are the macro calls that lead
/// there. It uses only the view of the player to move, and a bounded amount of work.
Diagnostic whyNot(const Game &game, const Attempt &attempt);

/// For a notation that Game::findMove() has turned down with `refusal`: adds the reason, if the
/// text shows what was attempted.
Diagnostic explainRefusal(const Game &game, std::string_view notation, const Message &refusal);

} // namespace karakuri::zrf
