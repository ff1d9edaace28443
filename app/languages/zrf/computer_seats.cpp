#include "app/languages/zrf/computer_seats.h"

#include "app/common/messages.h"
#include "app/documents/session.h"
#include "boards/zrf/game_table.h"

#include <QRandomGenerator>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

/// Long enough for the eye to follow the move before.
constexpr auto pauseBeforeMoving = 300ms;

Situation situationOf(const Game &game, Player player)
{
    return {game.sharedRules(), player, game.view(player).position,
            game.turn().chooser == player ? game.legalMoves() : std::vector<Move>(),
            QRandomGenerator::global()->generate64()};
}

} // namespace

ComputerSeats::ComputerSeats(Session &session, const GameTable &table, const Opponent &opponent,
                             QObject *parent)
    : QObject(parent), m_session(session), m_table(table), m_opponent(opponent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeMoving);
    connect(&m_pause, &QTimer::timeout, this, &ComputerSeats::think);
    connect(&session, &Session::stateChanged, this, &ComputerSeats::reconsider);
    connect(&table, &GameTable::changed, this, &ComputerSeats::reconsider);
}

bool ComputerSeats::acceptsDraw(Player player) const
{
    return m_opponent.acceptsDraw(situationOf(*m_table.game(), player));
}

bool ComputerSeats::isDue() const
{
    const Game *game = m_table.game();
    return m_session.state() == Session::State::Waiting && game && !game->legalMoves().empty() &&
           m_table.seating().seatOf(game->turn().chooser) == Seat::Computer;
}

void ComputerSeats::reconsider()
{
    m_thought.cancel();
    m_pause.stop();
    if (isDue())
        m_pause.start();
}

void ComputerSeats::think()
{
    const Game &game = *m_table.game();
    m_thought.start(
        [&opponent = m_opponent, situation = situationOf(game, game.turn().chooser)](
            const BackgroundJob::Flag &cancelled) { return opponent.choose(situation, cancelled); },
        [this](std::size_t choice) {
            m_session.give(InputKind::Move, toQString(m_table.game()->notations()[choice]));
        });
}

} // namespace karakuri::zrf
