#include "tests/monkey/input.h"

#include "tests/monkey/screen.h"

#include <QApplication>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace karakuri::monkey::input {

namespace {

Qt::MouseButtons heldButtons;
/// Qt tells a double click by the times of its presses.
int mouseTime = 0;

QWindow *receiver()
{
    const QWidget *window = frontWindow();
    return window && !leadsOutside(window) ? window->windowHandle() : nullptr;
}

void sendKey(QEvent::Type type, QKeyCombination key, const QString &text, bool isRepeat)
{
    if (QWindow *window = receiver())
        qt_handleKeyEvent(window, type, key.key(), key.keyboardModifiers(), text, isRepeat);
}

void sendMouse(QEvent::Type type, QPoint point, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers)
{
    if (QWindow *window = receiver()) {
        qt_handleMouseEvent(window, window->mapFromGlobal(point), point, heldButtons, button, type,
                            modifiers, ++mouseTime);
    }
}

} // namespace

void pressKey(QKeyCombination key, const QString &text, bool isRepeat)
{
    sendKey(QEvent::KeyPress, key, text, isRepeat);
}

void releaseKey(QKeyCombination key, const QString &text, bool isRepeat)
{
    sendKey(QEvent::KeyRelease, key, text, isRepeat);
}

QString textOf(QKeyCombination key)
{
    switch (key.key()) {
    case Qt::Key_Return: return "\r";
    case Qt::Key_Tab: return "\t";
    case Qt::Key_Backspace: return "\b";
    case Qt::Key_Escape: return "\x1b";
    case Qt::Key_Delete: return "\x7f";
    default: break;
    }
    if (key.key() > Qt::Key_AsciiTilde)
        return {};
    // On X11, Ctrl turns a letter into a control character, and leaves other keys their text.
    const QChar character(static_cast<char16_t>(key.key()));
    if (key.keyboardModifiers().testFlag(Qt::ControlModifier) && character.isLetter())
        return QChar(character.unicode() - '@');
    return key.keyboardModifiers().testFlag(Qt::ShiftModifier) ? character : character.toLower();
}

void compose(const QString &unfinished, const QString &committed)
{
    QWidget *widget = QApplication::focusWidget();
    if (!receiver() || !widget || !widget->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    QInputMethodEvent event(unfinished, {});
    event.setCommitString(committed);
    QApplication::sendEvent(widget, &event);
}

void moveMouse(QPoint point)
{
    sendMouse(QEvent::MouseMove, point, Qt::NoButton, {});
}

void pressMouse(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                bool isSecondClick)
{
    if (!isSecondClick)
        mouseTime += QApplication::doubleClickInterval();
    heldButtons.setFlag(button);
    sendMouse(QEvent::MouseButtonPress, point, button, modifiers);
}

void releaseMouse(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    heldButtons.setFlag(button, false);
    sendMouse(QEvent::MouseButtonRelease, point, button, modifiers);
}

void turnWheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers)
{
    if (QWindow *window = receiver()) {
        QWheelEvent event(window->mapFromGlobal(point), point, {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, heldButtons, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &event);
    }
}

void dropFile(QPoint point, const QString &path)
{
    QWindow *window = receiver();
    if (!window)
        return;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = window->mapFromGlobal(point);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    if (enter.isAccepted())
        QApplication::sendEvent(window, &drop);
}

} // namespace karakuri::monkey::input
