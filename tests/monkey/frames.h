#pragma once

#include <QPointer>
#include <QWidget>

namespace karakuri::monkey {

/// Holds painting back, as a busy screen does. To paint after every step would take most of the
/// monkey's time.
class Frames : public QObject {
public:
    Frames();

    void hold() { m_isHolding = true; }
    /// Paints what has waited, and lets painting go on.
    void release();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    bool m_isHolding = false;
    QList<QPointer<QObject>> m_waiting;
};

} // namespace karakuri::monkey
