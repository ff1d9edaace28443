#include "boards/common/held_keys.h"

#include <QEvent>
#include <QWidget>

namespace karakuri {

HeldKeys::HeldKeys(QWidget *board) : QObject(board)
{
    board->installEventFilter(this);
}

void HeldKeys::press(const QString &key)
{
    if (m_pressed.contains(key))
        return;
    m_pressed.append(key);
    emit changed(current());
}

void HeldKeys::release(const QString &key)
{
    if (m_pressed.removeOne(key))
        emit changed(current());
}

void HeldKeys::toggleLatch(const QString &key)
{
    m_latched = isLatched(key) ? QString() : key;
    emit changed(current());
}

bool HeldKeys::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut && !m_pressed.isEmpty()) {
        m_pressed.clear();
        emit changed(current());
    }
    return false;
}

} // namespace karakuri
