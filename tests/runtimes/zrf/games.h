#pragma once

#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/zrf_language.h"

#include <random>

namespace karakuri::test {

/// The text of a bundled example, such as "chess".
std::string zrfExample(const std::string &name);

/// Rules for White and Black on a board from a1 to d4, with the directions n, e, s, w, ne and sw,
/// which Black sees turned round. The clauses are on line 2, after the game's own.
std::string smallGame(const std::string &clauses, const std::string &topLevel = {});

/// Throws, with the diagnostics, if the rules do not compile. The position, if there is one, is
/// given as lines of the position format without its header, separated by ", ".
zrf::Game startGame(const std::string &rules, const std::string &position = {},
                    Settings settings = {});

/// The same, from the rules' own set-up, after moves that are separated by spaces.
zrf::Game gameOf(const std::string &rules, const Settings &settings = {}, std::string moves = {});

/// The text with its first `from` replaced.
std::string edited(std::string text, const std::string &from, const std::string &to);

/// Plays moves that are separated by ", ". Throws at the first that is not legal.
void play(zrf::Game &game, const std::string &moves);
void playAtRandom(zrf::Game &game, std::mt19937 &random);

/// Those of the legal moves that start with the prefix, sorted and separated by ", ".
std::string movesOf(const zrf::Game &game, const std::string &prefix = {});
/// The lines of the position format that start with the prefix, without it, in the same way.
std::string linesOf(const zrf::Rules &rules, const zrf::Position &position,
                    const std::string &prefix);
std::string piecesOf(const zrf::Game &game);
/// In words, or "" while the game goes on.
std::string resultOf(const zrf::Game &game);

} // namespace karakuri::test
