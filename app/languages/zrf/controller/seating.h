#pragma once

#include "boards/zrf/table_state.h"
#include "runtimes/zrf/game/game.h"

#include <QObject>
#include <QTimer>

namespace karakuri::zrf {

/// Who plays each side, and so whose view of the game is on the screen.
class Seating : public QObject {
    Q_OBJECT

public:
    Seating();

    /// `isLive`: the game waits for a new move, as against showing an old one.
    void follow(const Game &game, bool isLive);

    Seat seatOf(Player player) const;
    void setSeat(Player player, Seat seat);
    /// False for the dice, and for neutral players.
    bool isPerson(Player player) const;
    std::vector<Player> people() const;
    /// Whose resignation or offer of a draw it would be.
    std::optional<Player> personActing() const;

    /// Nothing, for the view that gives no secret away.
    const std::optional<Player> &chosenViewer() const { return m_chosenViewer; }
    void chooseViewer(std::optional<Player> viewer);
    Player viewer() const;
    /// Whether the screen may show what that player alone knows.
    bool showsSecretsOf(Player player) const;
    /// Whether whoever is at the screen may be shown the legal moves, and make one.
    bool mayMove() const;

    /// Between two people's turns, nothing of a game with secrets may be shown.
    bool isCovered() const { return m_isCovered && keepsSecrets() && people().size() > 1; }
    /// Who is asked to come to the screen.
    Player nextAtScreen() const;
    /// In the past the cover comes down only when asked for, so that stepping back keeps the view.
    bool offersHandOver() const;
    void uncover();
    /// Also for a game that is about to be loaded, when it is not known who is looking.
    void cover();

signals:
    void changed();

private:
    bool keepsSecrets() const;
    bool isHandOverDue() const;
    void scheduleCover();

    std::shared_ptr<const Rules> m_rules;
    std::map<Player, Seat> m_seats;
    std::optional<Player> m_chosenViewer;
    Player m_chooser = 0;
    Player m_atScreen = 0; ///< the person who is taken to be looking
    bool m_isLive = false;
    bool m_isOver = false;
    bool m_isCovered = false;
    QTimer m_coverTimer;
};

} // namespace karakuri::zrf
