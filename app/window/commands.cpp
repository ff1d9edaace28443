#include "app/window/commands.h"

#include "app/widgets/plain_text.h"

#include <QMenuBar>

namespace karakuri {

namespace {

void collectCommands(const QWidget &menu, const QStringList &path, QList<MenuCommand> &commands)
{
    for (QAction *action : menu.actions()) {
        const QString title = plainTitle(action->text());
        if (action->menu())
            collectCommands(*action->menu(), path + QStringList{title}, commands);
        else if (action->isVisible() && !title.isEmpty())
            commands.append({action, title, path.join(" > ")});
    }
}

} // namespace

QList<MenuCommand> commandsIn(const QMenuBar &menus)
{
    QList<MenuCommand> commands;
    collectCommands(menus, {}, commands);
    return commands;
}

} // namespace karakuri
