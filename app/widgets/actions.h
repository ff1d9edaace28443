#pragma once

#include <QMenu>

#include <functional>

namespace karakuri {

/// Stands for a separator in a list of actions.
inline constexpr QAction *menuSeparator = nullptr;

void addToMenu(QMenu &menu, const QList<QAction *> &actions);

/// The name is its objectName(), by which tests and the tool bar find it.
QAction *createAction(QObject *owner, const QString &name, const QString &text,
                      const std::function<void()> &act, const QKeySequence &shortcut = {});

/// Adds an entry that shows whether it is chosen.
QAction *addChoice(QMenu &menu, const QString &text, bool isChosen,
                   const std::function<void()> &choose);

} // namespace karakuri
