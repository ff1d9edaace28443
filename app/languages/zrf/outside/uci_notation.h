#pragma once

#include "runtimes/zrf/game/game.h"

/// Moves as UCI writes them.
namespace karakuri::zrf {

/// Nothing, if these rules can be played through UCI.
std::optional<Message> whyNotUci(const Rules &rules);

/// Such as "e2e4", "e1g1" for castling, "a7a8q", "N@f3" for a drop, and "0000" for a pass.
std::string writeUciMove(const Rules &rules, const Move &move);
/// The indexes of the moves that are written so.
std::vector<std::size_t> findUciMove(const Rules &rules, const std::vector<Move> &moves,
                                     std::string_view text);

} // namespace karakuri::zrf
