#include "app/widgets/actions.h"

namespace karakuri {

void addToMenu(QMenu &menu, const QList<QAction *> &actions)
{
    for (QAction *action : actions) {
        if (action == menuSeparator)
            menu.addSeparator();
        else
            menu.addAction(action);
    }
}

QAction *createAction(QObject *owner, const QString &name, const QString &text,
                      const std::function<void()> &act, const QKeySequence &shortcut)
{
    auto *action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QAction *addChoice(QMenu &menu, const QString &text, bool isChosen,
                   const std::function<void()> &choose)
{
    QAction *action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

} // namespace karakuri
