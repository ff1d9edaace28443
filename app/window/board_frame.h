#pragma once

#include <QWidget>

namespace karakuri {

class Session;

/// Joins a board to its session, puts the timeline under it, and shows when it has the keyboard.
class BoardFrame : public QWidget {
    Q_OBJECT

public:
    BoardFrame(QWidget &board, Session &session, QWidget *parent);

    bool hasKeyboard() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget &m_board;
};

} // namespace karakuri
