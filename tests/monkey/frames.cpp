#include "tests/monkey/frames.h"

#include <QApplication>

namespace karakuri::monkey {

Frames::Frames()
{
    qApp->installEventFilter(this);
}

void Frames::release()
{
    m_isHolding = false;
    for (const QPointer<QObject> &window : std::exchange(m_waiting, {})) {
        if (window)
            QApplication::postEvent(window, new QEvent(QEvent::UpdateRequest));
    }
}

bool Frames::eventFilter(QObject *receiver, QEvent *event)
{
    if (!m_isHolding || event->type() != QEvent::UpdateRequest || !receiver->isWidgetType())
        return false;
    if (!m_waiting.contains(receiver))
        m_waiting << receiver;
    return true;
}

} // namespace karakuri::monkey
