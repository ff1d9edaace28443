#pragma once

#include <QMap>
#include <QWidget>

class QMainWindow;

/// What a user can see and reach at this moment. Nothing here knows a feature by name.
namespace karakuri::monkey {

/// Those that are showing, but for tool tips, in a steady order.
QWidgetList openWindows();
/// The window or menu that takes input now. Null if there is none.
QWidget *frontWindow();
/// Whether a menu or a modal dialog keeps input from the other windows.
bool isBlocked();
/// Whether random input to it could reach beyond the monkey's folder, as in a file dialog.
bool leadsOutside(const QWidget *window);

/// The widgets in a window that show and are enabled.
QWidgetList controlsOf(QWidget &window);
/// Such as "QToolButton#3": a name that holds while other kinds of widget come and go.
QString nameOf(QWidget &widget);
QWidget *controlNamed(const QString &name);

/// The enabled commands of the menu bar, by their paths, such as "File/Save".
QMap<QString, QAction *> commandsOf(const QMainWindow &window);

} // namespace karakuri::monkey
