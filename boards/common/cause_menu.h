#pragma once

#include <QCoreApplication>
#include <QMenu>

namespace karakuri {

/// Pops up a menu that asks "What caused this?", and calls `ask` if that is chosen.
inline void offerCause(QWidget *board, const QPoint &globalPosition,
                       const std::function<void()> &ask)
{
    auto *menu = new QMenu(board);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QCoreApplication::translate("karakuri::Board", "What Caused This?"), board,
                    ask);
    menu->popup(globalPosition);
}

} // namespace karakuri
