#include "app/files/disk.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace karakuri {
namespace {

Message cannotWrite(const QIODevice &file)
{
    return Message::tr("The file could not be written: %1").arg(file.errorString().toStdString());
}

/// For a terminal, a pipe or /dev/null, which must never be replaced by a file.
std::optional<Message> writeToDevice(const QString &path, const QByteArray &bytes)
{
    QFile device(path);
    if (device.open(QIODevice::WriteOnly) && device.write(bytes) == bytes.size() && device.flush())
        return std::nullopt;
    return cannotWrite(device);
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Message::tr("There is no such file");
    if (info.isDir())
        return Message::tr("This is a folder, not a file");

    QFile file(path);
    const auto cannotRead = [&file] {
        return Message::tr("The file could not be read: %1").arg(file.errorString().toStdString());
    };
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead();

    // A pipe does not tell its size, so the limit is also kept while reading.
    constexpr qint64 chunkSize = 1 << 16;
    QByteArray bytes;
    while (info.size() <= maxFileSize && bytes.size() <= maxFileSize) {
        const QByteArray chunk = file.read(chunkSize);
        if (file.error() != QFile::NoError)
            return cannotRead();
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return Message::tr("The file is larger than the limit of %1 MB").arg(maxFileSize >> 20);
}

std::optional<Message> writeFileAtomically(const QString &path, const QByteArray &bytes)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Message::tr("This is a folder, not a file");
    if (!info.dir().exists()) {
        return Message::tr("There is no folder %1")
            .arg(QDir::toNativeSeparators(info.path()).toStdString());
    }
    if (info.exists() && !info.isFile())
        return writeToDevice(path, bytes);
    // The permissions are asked too, since a read-only mark should also stop an administrator.
    constexpr auto anyWriter = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    if (info.exists() && (!info.isWritable() || !(info.permissions() & anyWriter)))
        return Message::tr("The file is read-only");

    // QSaveFile::commit() overlooks a failed flush, and would put half a file in place.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    return cannotWrite(file);
}

} // namespace karakuri
