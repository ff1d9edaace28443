#include "app/window/board_frame.h"

#include "app/documents/session.h"
#include "app/panels/timeline.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace karakuri {

namespace {
constexpr int ringWidth = 2;
}

BoardFrame::BoardFrame(Board &board, Session &session, QWidget *parent)
    : QWidget(parent), m_board(board)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(ringWidth, ringWidth, ringWidth, 0);
    layout->setSpacing(ringWidth);
    layout->addWidget(&board, 1);
    layout->addWidget(new Timeline(session));

    connect(&session, &Session::changed, &board, [&] { board.present(session.scene()); });
    connect(&board, &Board::keyHeld, &session, &Session::holdKey);
    connect(&board, &Board::inputGiven, &session, &Session::give);
    connect(&board, &Board::commandGiven, &session, &Session::command);
    connect(&board, &Board::causeAsked, &session, &Session::showCause);
    connect(&board, &Board::momentAsked, &session, &Session::seek);
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
    board.present(session.scene());
}

bool BoardFrame::hasKeyboard() const
{
    return m_board.hasFocus() || m_board.isAncestorOf(QApplication::focusWidget());
}

void BoardFrame::paintEvent(QPaintEvent * /*event*/)
{
    if (!hasKeyboard())
        return;
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - m_board.geometry());
    painter.fillRect(m_board.geometry().adjusted(-ringWidth, -ringWidth, ringWidth, ringWidth),
                     palette().highlight());
}

} // namespace karakuri
