#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace karakuri {

/// Lets a second start hand its files to the window that is running. Two windows would reopen each
/// other's tabs, and the last to quit would erase what the other remembered. Starts meet only if
/// they have the same data folder and display.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    SingleInstance();

    /// True if a running window has taken the files. If there is none, this one takes its place.
    bool handOver(const QStringList &paths);
    /// Makes this the running window, unless there is one.
    bool claim();

signals:
    /// The paths are absolute. There may be none.
    void filesHandedOver(const QStringList &paths);

private:
    void receive();

    QString m_address;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace karakuri
