#include "app/window/board_frame.h"

#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/panels/timeline.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace karakuri {

namespace {

constexpr int ringWidth = 2;

void join(Board &board, Session &session)
{
    const auto present = [&] { board.present(session.scene()); };
    QObject::connect(&session, &Session::changed, &board, present);
    whenLanguageChanges(&board, present);
    QObject::connect(&board, &Board::keyHeld, &session, &Session::holdKey);
    QObject::connect(&board, &Board::inputGiven, &session, &Session::give);
    QObject::connect(&board, &Board::commandGiven, &session, &Session::command);
    QObject::connect(&board, &Board::causeAsked, &session, &Session::showCause);
    QObject::connect(&board, &Board::momentAsked, &session, &Session::seek);
    present();
}

} // namespace

BoardFrame::BoardFrame(QWidget &board, Session &session, QWidget *parent)
    : QWidget(parent), m_board(board)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(ringWidth, ringWidth, ringWidth, 0);
    layout->setSpacing(ringWidth);
    layout->addWidget(&board, 1);
    layout->addWidget(new Timeline(session));

    if (auto *machineBoard = qobject_cast<Board *>(&board))
        join(*machineBoard, session);
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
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
