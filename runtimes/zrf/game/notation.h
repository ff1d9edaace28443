#pragma once

#include "runtimes/zrf/game/game.h"

#include <span>

namespace karakuri::zrf {

/// As Zillions writes it, unless the rules give the move a notation of its own.
std::string writeMove(const Rules &rules, const Position &position, const Move &move);
/// Where two moves would read alike, the later ones get " #2", " #3" and so on.
std::vector<std::string> writeDistinctly(const Rules &rules, const Position &position,
                                         std::span<const Move> moves);

/// The legal move that the text means. Zillions' parts may come in any order, and the numbers that
/// it gives to move types and attributes are not trusted.
Result<Move> readMove(const Game &game, std::string_view text);

/// Splits at runs of white space.
std::vector<std::string_view> wordsOf(std::string_view text);

} // namespace karakuri::zrf
