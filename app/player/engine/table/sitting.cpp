#include "app/player/engine/table/sitting.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/game/recap.h"
#include "runtimes/zrf/guide/sides.h"

namespace karakuri::player {

using namespace zrf;

void Sitting::begin(Game game, std::optional<Player> side)
{
    m_game = std::move(game);
    m_movesPlayed.clear();
    m_atScreen = firstToChoose(m_game->rules());
    chooseSide(side);
}

void Sitting::chooseSide(std::optional<Player> side)
{
    m_side = side;
    m_atScreen = side.value_or(m_atScreen);
    m_isCovered = false;
    refresh();
}

void Sitting::play(std::size_t move)
{
    m_movesPlayed.push_back(move);
    // A copy, since playing it replaces the list.
    m_game->play(Move(m_game->legalMoves().at(move)));
    m_movesPlayed.resize(m_game->plyCount());
    refresh();
}

bool Sitting::canTakeBack() const
{
    const std::optional<std::size_t> ply = lastPlyOfPerson();
    if (!ply || !m_game->rules().hidesPieces)
        return ply.has_value();
    return *ply + 1 == m_game->plyCount() && m_game->ply(*ply).move.keepsTurn;
}

void Sitting::takeBack()
{
    if (!canTakeBack())
        return;
    m_movesPlayed.resize(*lastPlyOfPerson());
    while (m_game->plyCount() > m_movesPlayed.size())
        m_game->undo();
    refresh();
}

void Sitting::handOver()
{
    if (m_isCovered)
        m_atScreen = m_game->turn().chooser;
    m_isCovered = m_state.offersHandOver && !m_isCovered;
    refresh();
}

std::vector<Player> Sitting::people() const
{
    return m_side ? std::vector{*m_side} : contestantsOf(m_game->rules());
}

bool Sitting::isPerson(Player player) const
{
    return contains(people(), player);
}

std::optional<std::size_t> Sitting::lastPlyOfPerson() const
{
    for (std::size_t ply = m_game->plyCount(); ply-- > 0;) {
        if (isPerson(m_game->ply(ply).chooser))
            return ply;
    }
    return std::nullopt;
}

void Sitting::refresh()
{
    const Game &game = *m_game;
    const Player chooser = game.turn().chooser;
    const bool keepsSecrets = game.rules().hidesPieces && !game.outcome();
    const Player viewer = keepsSecrets ? m_atScreen : allSeeing;
    m_state = {.rules = game.sharedRules(),
               .view = game.view(viewer),
               .outcome = game.outcome(),
               .fault = game.fault(),
               .lastMove = lastMoveCells(game, viewer),
               .isStarted = true,
               .isLive = true,
               .offersHandOver = keepsSecrets && isPerson(chooser) && chooser != viewer};
    if (isPerson(chooser) && !m_state.offersHandOver) {
        m_state.moves = game.legalMoves();
        m_state.notations = game.notations();
    }
    for (std::size_t ply = startOfLastTurn(game); ply < game.plyCount(); ++ply) {
        for (Message &text : announcementsOf(game.ply(ply), viewer))
            m_state.announcements.push_back(std::move(text));
    }
    for (const Player player : game.rules().playerIds())
        m_state.seats.push_back(isPerson(player) ? Seat::Person : Seat::Computer);
    if (m_isCovered)
        m_state.coveredFor = chooser;
}

} // namespace karakuri::player
