#include "app/window/commands.h"

#include "app/common/wording.h"

#include <QMenuBar>
#include <QRegularExpression>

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

QString plainTitle(const QString &label)
{
    static const QRegularExpression marks(R"(\(&\w\)|…$|&(.))");
    return converted(label, [](QString text) { return text.replace(marks, "\\1"); });
}

} // namespace karakuri
