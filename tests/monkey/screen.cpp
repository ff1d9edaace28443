#include "tests/monkey/screen.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace karakuri::monkey {

namespace {

QString kindOf(const QWidget &widget)
{
    const auto *area = qobject_cast<QAbstractScrollArea *>(widget.parent());
    if (area && area->viewport() == &widget)
        return kindOf(*area) + ".view";
    return QString(widget.metaObject()->className()).section("::", -1);
}

void collectControls(QWidget &widget, QWidgetList &controls)
{
    controls << &widget;
    for (QObject *object : widget.children()) {
        auto *child = qobject_cast<QWidget *>(object);
        if (child && !child->isWindow() && child->isVisible() && child->isEnabled() &&
            child->geometry().intersects(widget.rect()))
            collectControls(*child, controls);
    }
}

QWidgetList controlsOfKind(QWidget &window, const QString &kind)
{
    QWidgetList controls = controlsOf(window);
    controls.removeIf([&](const QWidget *control) { return kindOf(*control) != kind; });
    return controls;
}

void collectCommands(const QWidget &menu, const QString &path, QMap<QString, QAction *> &commands)
{
    for (QAction *action : menu.actions()) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator())
            continue;
        const QString name = path + action->text().remove('&');
        if (QMenu *submenu = QMenu::menuInAction(action)) {
            // Some menus fill themselves as they open.
            emit submenu->aboutToShow();
            collectCommands(*submenu, name + '/', commands);
        } else {
            commands[name] = action;
        }
    }
}

} // namespace

QWidgetList openWindows()
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget *window) {
        return !window->isVisible() || window->windowType() == Qt::ToolTip;
    });
    std::sort(windows.begin(), windows.end(),
              [](const QWidget *a, const QWidget *b) { return kindOf(*a) < kindOf(*b); });
    return windows;
}

QWidget *frontWindow()
{
    for (QWidget *window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                            QApplication::activeWindow()}) {
        if (window && window->isVisible())
            return window;
    }
    return openWindows().value(0);
}

bool isBlocked()
{
    return QApplication::activePopupWidget() || QApplication::activeModalWidget();
}

bool leadsOutside(const QWidget *window)
{
    return window && (window->inherits("QFileDialog") || window->inherits("QAbstractPrintDialog"));
}

QWidgetList controlsOf(QWidget &window)
{
    QWidgetList controls;
    collectControls(window, controls);
    return controls;
}

QString nameOf(QWidget &widget)
{
    const QString kind = kindOf(widget);
    return kind + '#' + QString::number(controlsOfKind(*widget.window(), kind).indexOf(&widget));
}

QWidget *controlNamed(const QString &name)
{
    QWidget *window = frontWindow();
    if (!window)
        return nullptr;
    return controlsOfKind(*window, name.section('#', 0, 0)).value(name.section('#', 1).toInt());
}

QMap<QString, QAction *> commandsOf(const QMainWindow &window)
{
    QMap<QString, QAction *> commands;
    collectCommands(*window.menuBar(), {}, commands);
    return commands;
}

} // namespace karakuri::monkey
