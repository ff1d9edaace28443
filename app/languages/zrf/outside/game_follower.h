#pragma once

#include "runtimes/zrf/game/game.h"

#include <functional>

namespace karakuri::zrf {

/// Keeps up with a game that is told from its start each time, by playing only what is new.
class GameFollower {
public:
    using MoveReader = std::function<Result<Move>(const Game &, const std::string &)>;

    GameFollower(std::shared_ptr<const Rules> rules, MoveReader readMove);

    Result<Game> follow(const Position &start, const std::vector<std::string> &moves);

private:
    std::shared_ptr<const Rules> m_rules;
    MoveReader m_readMove;
    std::optional<Position> m_start;
    std::vector<std::string> m_moves;
    std::optional<Game> m_game;
};

} // namespace karakuri::zrf
