#pragma once

#include "app/documents/session.h"

#include <QHash>

namespace karakuri {

/// Tells which of a panel's values differ from those at the last stop or, while the program runs,
/// from those of the last refresh.
class ChangeTracker {
public:
    /// Starts a refresh. Another refresh of the same moment marks the same changes.
    void begin(const Session &session)
    {
        const bool isRunning = session.state() == Session::State::Running;
        const Step step = session.scene().step;
        if (session.state() == Session::State::Ready || session.frame() != m_frame) {
            m_before.clear();
            m_atLastStop.clear();
        } else if (step != m_step || isRunning != m_wasRunning) {
            if (!m_wasRunning)
                m_atLastStop = m_shown;
            m_before = isRunning ? m_shown : m_atLastStop;
        }
        m_shown.clear();
        m_step = step;
        m_frame = session.frame();
        m_wasRunning = isRunning;
    }

    bool hasChanged(const QString &key, const QString &value)
    {
        m_shown.insert(key, value);
        return m_before.value(key, value) != value;
    }

private:
    QHash<QString, QString> m_shown;
    QHash<QString, QString> m_before;
    QHash<QString, QString> m_atLastStop;
    Step m_step = 0;
    std::size_t m_frame = 0;
    bool m_wasRunning = false;
};

} // namespace karakuri
