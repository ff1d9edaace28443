#pragma once

#include "app/languages/zrf/playtest/thinker.h"

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameTable;

/// Moves for the sides that the computer has been given, and finds hints for the others. It forgets
/// its answer if the game has moved on meanwhile.
class ComputerSeats : public QObject {
    Q_OBJECT

public:
    ComputerSeats(Session &session, const GameTable &table, QObject *parent);

    Thinker &thinker() const { return *m_thinker; }
    /// An index into levels(), which is remembered for the next start.
    std::size_t level() const { return m_level; }
    void setLevel(std::size_t level);

    bool canHint() const;
    void findHint();
    bool acceptsDraw(Player player) const;

signals:
    void hinted(const QString &notation);

private:
    bool isDue() const;
    void reconsider();
    void act(const Musing &decision);

    Session &m_session;
    const GameTable &m_table;
    Thinker *m_thinker;
    std::size_t m_level;
    QTimer m_pause;
};

} // namespace karakuri::zrf
