#pragma once

#include <QKeyCombination>
#include <QPoint>
#include <QString>

/// Events as the window system would deliver them to the front window, so that Qt applies its own
/// rules of focus, grabs, modality and shortcuts. None reaches a window that leadsOutside().
namespace karakuri::monkey::input {

void pressKey(QKeyCombination key, const QString &text, bool isRepeat = false);
void releaseKey(QKeyCombination key, const QString &text, bool isRepeat = false);
/// The text that a keyboard gives with the key.
QString textOf(QKeyCombination key);
/// An input method's unfinished text, and what it has finished.
void compose(const QString &unfinished, const QString &committed);

// Points are on the screen.

void moveMouse(QPoint point);
void pressMouse(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {},
                bool isSecondClick = false);
void releaseMouse(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
void turnWheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers);
void dropFile(QPoint point, const QString &path);

} // namespace karakuri::monkey::input
