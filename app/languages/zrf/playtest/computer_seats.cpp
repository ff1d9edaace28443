#include "app/languages/zrf/playtest/computer_seats.h"

#include "app/common/messages.h"
#include "app/documents/session.h"
#include "boards/zrf/game_table.h"

#include <QSettings>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

/// Long enough for the eye to follow the move before.
constexpr auto pauseBeforeMoving = 300ms;
constexpr const char *levelKey = "zrf/level";
constexpr unsigned usualLevel = 2;
constexpr Budget hintBudget{.time = 1s};

} // namespace

ComputerSeats::ComputerSeats(Session &session, const GameTable &table, QObject *parent)
    : QObject(parent), m_session(session), m_table(table), m_thinker(new Thinker(this)),
      m_level(std::min<std::size_t>(QSettings().value(levelKey, usualLevel).toUInt(),
                                    levels().size() - 1))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeMoving);
    connect(&m_pause, &QTimer::timeout, this,
            [this] { m_thinker->ponder(*m_table.game(), levels()[m_level].budget); });
    connect(m_thinker, &Thinker::decided, this, &ComputerSeats::act);
    connect(&session, &Session::stateChanged, this, &ComputerSeats::reconsider);
    connect(&table, &GameTable::changed, this, &ComputerSeats::reconsider);
}

void ComputerSeats::setLevel(std::size_t level)
{
    m_level = level;
    QSettings().setValue(levelKey, static_cast<unsigned>(level));
    reconsider();
}

bool ComputerSeats::canHint() const
{
    const Game *game = m_table.game();
    return game && !game->legalMoves().empty() && m_table.seating().mayMove() && !isDue();
}

void ComputerSeats::findHint()
{
    if (canHint())
        m_thinker->ponder(*m_table.game(), hintBudget);
}

/// One that has not yet thought about the game plays on.
bool ComputerSeats::acceptsDraw(Player player) const
{
    const RulesAnalysis *appraisal = m_thinker->appraisalOf(m_table.game()->rules());
    return appraisal && zrf::acceptsDraw(*appraisal, situationOf(*m_table.game(), player));
}

bool ComputerSeats::isDue() const
{
    const Game *game = m_table.game();
    return m_session.state() == Session::State::Waiting && game && !game->legalMoves().empty() &&
           m_table.seating().seatOf(game->turn().chooser) == Seat::Computer;
}

void ComputerSeats::reconsider()
{
    m_thinker->cancel();
    m_pause.stop();
    if (isDue())
        m_pause.start();
}

void ComputerSeats::act(const Musing &decision)
{
    if (isDue())
        m_session.give(InputKind::Move, toQString(decision.move));
    else
        emit hinted(toQString(decision.move));
}

} // namespace karakuri::zrf
