#pragma once

#include <QList>
#include <QString>

class QAction;
class QMenuBar;

namespace karakuri {

struct MenuCommand {
    QAction *action = nullptr;
    QString title;
    QString menu; ///< such as "File > Open Example"
};

/// In the order of the menus.
QList<MenuCommand> commandsIn(const QMenuBar &menus);

} // namespace karakuri
