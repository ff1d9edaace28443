#pragma once

#include <QTreeView>

namespace karakuri::zrf {

class GameHistory;
class GameTable;

/// The moves so far and what each did. Choosing a row takes the game there.
class GameLog : public QTreeView {
    Q_OBJECT

public:
    explicit GameLog(GameHistory &history, QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void fitNumbers();
    void markPresent();

    GameHistory &m_history;
};

/// A narrow log, with buttons to walk it, the other lines of play, and a field to type a move in.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(GameHistory &history, GameTable &table, QWidget *parent = nullptr);

private:
    QWidget *walkingButton(const QString &name, const QString &sign, const QString &tooltip,
                           const std::function<int()> &row);

    GameHistory &m_history;
};

} // namespace karakuri::zrf
