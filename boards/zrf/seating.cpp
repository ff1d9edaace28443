#include "boards/zrf/seating.h"

#include "boards/zrf/narration.h"

#include <algorithm>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

/// How long a player may look at the end of their own turn before the cover comes down.
constexpr auto glance = 600ms;
constexpr auto timeToRead = 2500ms;

} // namespace

Seating::Seating(QObject *parent) : QObject(parent)
{
    m_lastLook.setSingleShot(true);
    connect(&m_lastLook, &QTimer::timeout, this, &Seating::cover);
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
    if (!m_lastLook.isActive() && game.plyCount() > 0) {
        const Ply &last = game.ply(game.plyCount() - 1);
        m_lastLook.setInterval(Narration::announcements(last, m_atScreen).isEmpty() ? glance
                                                                                    : timeToRead);
    }
    review();
}

Seat Seating::seatOf(Player player) const
{
    const auto found = m_seats.find(player);
    return found == m_seats.end() ? Seat::Person : found->second;
}

void Seating::setSeat(Player player, Seat seat)
{
    m_seats[player] = seat;
    review();
    emit changed();
}

std::vector<Player> Seating::people() const
{
    std::vector<Player> players = m_rules ? seatedPlayers(*m_rules) : std::vector<Player>();
    std::erase_if(players, [this](Player player) { return seatOf(player) != Seat::Person; });
    return players;
}

void Seating::chooseViewer(std::optional<Player> viewer)
{
    m_chosenViewer = viewer;
    review();
    emit changed();
}

Player Seating::viewer() const
{
    if (keepsSecrets())
        return m_atScreen;
    return m_rules && m_rules->hidesPieces ? m_chosenViewer.value_or(allSeeing) : allSeeing;
}

bool Seating::mayMove() const
{
    const bool isComputersTurn = m_isLive && seatOf(m_chooser) == Seat::Computer;
    return !isComputersTurn && !isCovered() && (viewer() == allSeeing || viewer() == m_chooser);
}

Player Seating::nextAtScreen() const
{
    const std::vector<Player> players = people();
    return std::find(players.begin(), players.end(), m_chooser) != players.end() ? m_chooser
                                                                                 : m_atScreen;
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

void Seating::review()
{
    if (const std::vector<Player> players = people(); players.size() == 1) {
        m_atScreen = players.front();
        m_isCovered = false;
    }
    if (!isHandOverDue())
        m_lastLook.stop();
    else if (!m_lastLook.isActive())
        m_lastLook.start();
}

std::vector<Player> seatedPlayers(const Rules &rules)
{
    std::vector<Player> players;
    for (Player player = 0; player < rules.players.size(); ++player) {
        if (!rules.players[player].isNeutral && !rules.players[player].isRandom)
            players.push_back(player);
    }
    return players;
}

} // namespace karakuri::zrf
