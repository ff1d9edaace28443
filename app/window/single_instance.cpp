#include "app/window/single_instance.h"

#include "app/files/user_folders.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

#include <algorithm>
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace karakuri {

namespace {

/// The message is a QStringList of paths, and the answer is one byte. The version is part of the
/// socket's name, so programs that could not understand each other never meet.
constexpr int handoverVersion = 1;
constexpr auto handoverStreamVersion = QDataStream::Qt_6_0;
/// A window that takes longer to answer is taken to have hung.
constexpr std::chrono::seconds longestHandover{10};

#ifdef Q_OS_WIN
constexpr auto privateFolder = QStandardPaths::TempLocation;
#else
constexpr auto privateFolder = QStandardPaths::RuntimeLocation;
#endif

QString socketAddress()
{
    const QString place = dataFolder() + '\n' + qEnvironmentVariable("DISPLAY") + '\n' +
                          qEnvironmentVariable("WAYLAND_DISPLAY");
    const QByteArray hash = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(privateFolder) +
           QString("/karakuri-%1-%2").arg(handoverVersion).arg(hash.toHex().left(16).constData());
}

/// Such a name means another file to another process.
bool namesOwnDescriptor(const QString &path)
{
    return path == "/dev/stdin" || path.startsWith("/dev/fd/") || path.startsWith("/proc/self/");
}

bool deliver(const QString &address, const QStringList &paths, const QDeadlineTimer &deadline)
{
    QLocalSocket socket;
    socket.connectToServer(address);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())))
        return false;
#ifdef Q_OS_WIN
    // Only the program that the user has just started may bring a window forward, or pass that on.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    QDataStream stream(&socket);
    stream.setVersion(handoverStreamVersion);
    stream << paths;
    return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

} // namespace

SingleInstance::SingleInstance() : m_address(socketAddress()), m_lock(m_address + ".lock")
{
    m_lock.setStaleLockTime(0);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

bool SingleInstance::handOver(const QStringList &paths)
{
    QStringList absolutePaths;
    for (const QString &path : paths)
        absolutePaths << QFileInfo(path).absoluteFilePath();
    const bool canBeHanded =
        std::none_of(absolutePaths.cbegin(), absolutePaths.cend(), namesOwnDescriptor);

    // The window that holds the lock may be just starting, or just quitting.
    const QDeadlineTimer deadline(longestHandover);
    while (!claim() && canBeHanded && m_lock.error() == QLockFile::LockFailedError &&
           !deadline.hasExpired()) {
        if (deliver(m_address, absolutePaths, deadline))
            return true;
        QThread::msleep(50);
    }
    return false;
}

bool SingleInstance::claim()
{
    if (!m_lock.tryLock())
        return false;
    QLocalServer::removeServer(m_address);
    // With nobody listening, the lock would only keep later starts waiting.
    if (!m_server.listen(m_address))
        m_lock.unlock();
    return true;
}

void SingleInstance::receive()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            stream.setVersion(handoverStreamVersion);
            QStringList paths;
            stream.startTransaction();
            stream >> paths;
            // A sender that has given up waiting has opened the files itself.
            if (stream.commitTransaction() && socket->putChar('\n') && socket->flush())
                emit filesHandedOver(paths);
        });
    }
}

} // namespace karakuri
