#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/opponent.h"

#include <QObject>
#include <QTimer>

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class Game;
class GameTable;

/// Moves for the sides that the computer has been given. It thinks on another thread, and forgets
/// its answer if the game has moved on meanwhile.
class ComputerSeats : public QObject {
    Q_OBJECT

public:
    ComputerSeats(Session &session, const GameTable &table, const Opponent &opponent,
                  QObject *parent);

    bool acceptsDraw(Player player) const;

private:
    bool isDue() const;
    void reconsider();
    void think();

    Session &m_session;
    const GameTable &m_table;
    const Opponent &m_opponent;
    QTimer m_pause;
    BackgroundJob m_thought;
};

} // namespace karakuri::zrf
