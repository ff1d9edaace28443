#pragma once

#include "app/languages/zrf/playtest/thinker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace karakuri::zrf {

class ComputerSeats;
class GameTable;

/// The computer's level, what it is thinking, and the way to a hint.
class OpponentPanel : public QWidget {
    Q_OBJECT

public:
    OpponentPanel(ComputerSeats &computer, GameTable &table);

    QList<QAction *> menuActions() const { return {m_hint, m_moveNow}; }

signals:
    void wanted();

private:
    QLayout *createControls();
    void follow();
    void present();
    void offerHint(const QString &notation);

    ComputerSeats &m_computer;
    GameTable &m_table;
    std::optional<Musing> m_musing;
    std::weak_ptr<const Rules> m_rules; ///< that the musing is about
    QString m_hinted;

    QAction *m_hint;
    QAction *m_moveNow;
    QPushButton *m_playHint;
    QLabel *m_headline;
    QLabel *m_score;
    QLabel *m_depth;
    QLabel *m_line;
};

} // namespace karakuri::zrf
