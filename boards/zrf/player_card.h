#pragma once

#include "boards/zrf/art.h"
#include "boards/zrf/table_state.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace karakuri::zrf {

class Tray;

/// One side of the game: who plays it, its counters and its pool.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    PlayerCard(std::shared_ptr<const Art> art, Player player);

    /// Its keys are types.
    Tray &pool() const { return *m_pool; }
    void present(const TableState &state);

signals:
    void seatChosen(karakuri::zrf::Player player, karakuri::zrf::Seat seat);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString figuresOf(const View &view) const;

    std::shared_ptr<const Art> m_art;
    Player m_player;
    bool m_hasTurn = false;
    QComboBox *m_seat;
    QLabel *m_figures;
    Tray *m_pool;
};

/// Rich text for a number with its title, which never breaks in the middle.
QString titledFigure(const QString &title, Number value, bool isLarge = false);

} // namespace karakuri::zrf
