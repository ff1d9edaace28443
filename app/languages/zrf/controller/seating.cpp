#include "app/languages/zrf/controller/seating.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/game/recap.h"

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

/// How long a player may look at the end of their own turn before the cover comes down.
constexpr auto timeToLook = 600ms;
constexpr auto timeToRead = 2500ms;

} // namespace

Seating::Seating()
{
    m_coverTimer.setSingleShot(true);
    connect(&m_coverTimer, &QTimer::timeout, this, &Seating::cover);
}

void Seating::follow(const Game &game, bool isLive)
{
    m_rules = game.sharedRules();
    m_chooser = game.turn().chooser;
    m_isLive = isLive;
    // Once a game is over, all of it may be looked back through.
    m_isOver = game.outcome() || (m_isOver && !isLive);
    if (m_chosenViewer != allSeeing && m_chosenViewer >= m_rules->players.size())
        m_chosenViewer.reset();
    if (m_atScreen >= m_rules->players.size() || (isLive && game.plyCount() == 0)) {
        m_atScreen = m_chooser;
        m_isCovered = false;
    }
    if (!m_coverTimer.isActive() && game.plyCount() > 0) {
        const Ply &last = game.ply(game.plyCount() - 1);
        m_coverTimer.setInterval(announcementsOf(last, m_atScreen).empty() ? timeToLook
                                                                           : timeToRead);
    }
    scheduleCover();
}

Seat Seating::seatOf(Player player) const
{
    const auto found = m_seats.find(player);
    return found == m_seats.end() ? Seat::Person : found->second;
}

void Seating::setSeat(Player player, Seat seat)
{
    m_seats[player] = seat;
    scheduleCover();
    emit changed();
}

bool Seating::isPerson(Player player) const
{
    return contains(people(), player);
}

std::vector<Player> Seating::people() const
{
    std::vector<Player> players = m_rules ? contestantsOf(*m_rules) : std::vector<Player>();
    std::erase_if(players, [this](Player player) { return seatOf(player) != Seat::Person; });
    return players;
}

std::optional<Player> Seating::personActing() const
{
    for (const Player player : {viewer(), m_chooser}) {
        if (isPerson(player))
            return player;
    }
    return people().empty() ? std::nullopt : std::optional(people().front());
}

void Seating::chooseViewer(std::optional<Player> viewer)
{
    m_chosenViewer = viewer;
    scheduleCover();
    emit changed();
}

Player Seating::viewer() const
{
    if (keepsSecrets())
        return m_atScreen;
    return m_rules && m_rules->hidesPieces ? m_chosenViewer.value_or(allSeeing) : allSeeing;
}

bool Seating::showsSecretsOf(Player player) const
{
    return !isCovered() && (viewer() == allSeeing || viewer() == player);
}

bool Seating::mayMove() const
{
    const bool isAnothersTurn = m_isLive && seatOf(m_chooser) != Seat::Person;
    return !isAnothersTurn && showsSecretsOf(m_chooser);
}

Player Seating::nextAtScreen() const
{
    return isPerson(m_chooser) ? m_chooser : m_atScreen;
}

bool Seating::offersHandOver() const
{
    return keepsSecrets() && !m_isLive && nextAtScreen() != m_atScreen;
}

void Seating::uncover()
{
    m_atScreen = nextAtScreen();
    m_isCovered = false;
    emit changed();
}

void Seating::cover()
{
    m_isCovered = true;
    emit changed();
}

bool Seating::keepsSecrets() const
{
    return m_rules && m_rules->hidesPieces && !m_chosenViewer && !m_isOver;
}

bool Seating::isHandOverDue() const
{
    return keepsSecrets() && m_isLive && !m_isCovered && nextAtScreen() != m_atScreen;
}

void Seating::scheduleCover()
{
    if (const std::vector<Player> players = people(); players.size() == 1) {
        m_atScreen = players.front();
        m_isCovered = false;
    }
    if (!isHandOverDue())
        m_coverTimer.stop();
    else if (!m_coverTimer.isActive())
        m_coverTimer.start();
}

} // namespace karakuri::zrf
