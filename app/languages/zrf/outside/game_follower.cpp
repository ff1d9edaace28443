#include "app/languages/zrf/outside/game_follower.h"

#include <algorithm>

namespace karakuri::zrf {

GameFollower::GameFollower(std::shared_ptr<const Rules> rules, MoveReader readMove)
    : m_rules(std::move(rules)), m_readMove(std::move(readMove))
{}

Result<Game> GameFollower::follow(const Position &start, const std::vector<std::string> &moves)
{
    if (m_start != start || std::ranges::mismatch(m_moves, moves).in1 != m_moves.end()) {
        m_start = start;
        m_moves.clear();
        m_game.emplace(m_rules, start);
    }
    while (true) {
        // Others take a repetition for a draw only when it is claimed, and may play on.
        if (m_game->outcome() && m_game->outcome()->cause == Outcome::Cause::Repetition)
            m_game = Game(m_rules, m_game->position());
        if (m_game->fault())
            return m_game->fault()->message;
        if (m_moves.size() == moves.size())
            return *m_game;
        const Result<Move> move = m_readMove(*m_game, moves[m_moves.size()]);
        if (!move)
            return move.error();
        m_game->play(*move);
        m_moves.push_back(moves[m_moves.size()]);
    }
}

} // namespace karakuri::zrf
