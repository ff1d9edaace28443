#include "app/files/disk.h"

#include "app/files/zip.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>
#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace karakuri {
namespace {

Message cannotWrite(const QIODevice &file)
{
    return Message::tr("The file could not be written: %1").arg(file.errorString().toStdString());
}

/// Qt reads names as UTF-8, and leaves this character for the bytes of any other encoding.
bool hasUndecodableName(const QFileInfo &info)
{
    return info.filePath().contains(QChar::ReplacementCharacter) && !info.exists();
}

Message undecodableName()
{
    return Message::tr("The name of this file or its folder is not in UTF-8. Rename it: for "
                       "Shift_JIS, “convmv -f cp932 -t utf8 --notest” does that");
}

/// The number of the open descriptor that a name such as /dev/stdout or /dev/fd/3 leads to.
std::optional<int> descriptorNamed(const QString &path)
{
    // Windows has no such files, but a script may still say it.
    if (path == "/dev/stdout")
        return fileno(stdout);
    constexpr int mostLinks = 8;
    const QString descriptors = QDir("/dev/fd").canonicalPath();
    QFileInfo info(path);
    for (int links = 0; links < mostLinks && !descriptors.isEmpty(); ++links) {
        if (info.dir().canonicalPath() == descriptors && info.exists())
            return info.fileName().toInt();
        if (!info.isSymLink())
            break;
        info.setFile(info.symLinkTarget());
    }
    return std::nullopt;
}

/// A descriptor is not opened afresh, which would lose its place in a file and its “>>”.
std::optional<Message> writeToStream(const QString &path, const QByteArray &bytes)
{
    QFile stream(path);
    const std::optional<int> descriptor = descriptorNamed(path);
    const bool isOpen = descriptor ? stream.open(*descriptor, QIODevice::WriteOnly)
                                   : stream.open(QIODevice::WriteOnly);
    if (isOpen && stream.write(bytes) == bytes.size() && stream.flush())
        return std::nullopt;
    return cannotWrite(stream);
}

/// Whether a new file can be renamed over this one without losing its owner or its hard links.
bool isReplaceable(const QFileInfo &info)
{
#ifdef Q_OS_UNIX
    if (info.ownerId() != geteuid())
        return false;
#endif
    std::error_code ignored;
    return std::filesystem::hard_link_count(info.filesystemFilePath(), ignored) == 1 &&
           QFileInfo(info.canonicalPath()).isWritable();
}

/// The end is written first, so that a full disk is met before any old byte is lost.
std::optional<Message> writeInPlace(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return cannotWrite(file);
    const auto put = [&](qint64 begin, qint64 end) {
        return file.seek(begin) &&
               file.write(bytes.constData() + begin, end - begin) == end - begin;
    };
    const qint64 oldSize = file.size();
    const qint64 overlap = std::min<qint64>(oldSize, bytes.size());
    if (!put(overlap, bytes.size())) {
        const Message fault = cannotWrite(file);
        file.resize(oldSize);
        return fault;
    }
    if (put(0, overlap) && file.resize(bytes.size()))
        return std::nullopt;
    return cannotWrite(file);
}

std::optional<Message> writeAndMoveIntoPlace(const QString &path, const QByteArray &bytes)
{
    // QSaveFile::commit() overlooks a failed flush, and would put half a file in place.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    return cannotWrite(file);
}

} // namespace

std::optional<Message> whyUnreadable(const QString &path)
{
    const QFileInfo info(fileOnDisk(path));
    if (hasUndecodableName(info))
        return undecodableName();
    if (!info.exists())
        return Message::tr("There is no such file");
    if (info.isDir())
        return Message::tr("This is a folder, not a file");
    return std::nullopt;
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    if (const std::optional<Message> fault = whyUnreadable(path))
        return *fault;
    if (const std::optional<ZipMember> member = zipMemberAt(path))
        return readZipMember(*member, limit);

    QFile file(path);
    const auto cannotRead = [&file] {
        return Message::tr("The file could not be read: %1").arg(file.errorString().toStdString());
    };
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead();

    // A pipe does not tell its size, so the limit is also kept while reading.
    constexpr qint64 chunkSize = 1 << 16;
    const qint64 size = file.size();
    QByteArray bytes;
    while (size <= limit && bytes.size() <= limit) {
        const QByteArray chunk = file.read(chunkSize);
        if (file.error() != QFile::NoError)
            return cannotRead();
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return Message::tr("The file is larger than the limit of %1 MB").arg(limit >> 20);
}

bool isStream(const QString &path)
{
    const QFileInfo info(path);
    return descriptorNamed(path) || (info.exists() && !info.isFile() && !info.isDir());
}

std::optional<Message> whyUnwritable(const QString &path)
{
    const QFileInfo info(path);
    if (path.isEmpty())
        return Message::tr("The file has no name");
    if (isStream(path))
        return std::nullopt;
    if (hasUndecodableName(info))
        return undecodableName();
    if (info.isDir())
        return Message::tr("This is a folder, not a file");
    if (!info.dir().exists()) {
        return Message::tr("There is no folder %1")
            .arg(QDir::toNativeSeparators(info.path()).toStdString());
    }
    if (!info.exists()) {
        // The only test is to try. The file is never committed, so nothing is left behind.
        QSaveFile trial(path);
        return trial.open(QIODevice::WriteOnly) ? std::nullopt : std::optional(cannotWrite(trial));
    }
    // The permissions are asked too, since a read-only mark should also stop an administrator.
    constexpr auto anyWriter = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    if (!info.isWritable() || !(info.permissions() & anyWriter))
        return Message::tr("The file is read-only");
    return std::nullopt;
}

std::optional<Message> writeFileAtomically(const QString &path, const QByteArray &bytes)
{
    if (const std::optional<ZipMember> member = zipMemberAt(path)) {
        const Result<QByteArray> zip = repackZip(*member, bytes);
        return zip ? writeFileAtomically(member->zip, *zip) : zip.error();
    }
    if (isStream(path))
        return writeToStream(path, bytes);
    if (std::optional<Message> fault = whyUnwritable(path))
        return fault;
    if (bytes.size() > maxRecordingSize) {
        return Message::tr("The file would be larger than %1 MB, and could not be read again")
            .arg(maxRecordingSize >> 20);
    }
    const QFileInfo info(path);
    return !info.exists() || isReplaceable(info) ? writeAndMoveIntoPlace(path, bytes)
                                                 : writeInPlace(path, bytes);
}

} // namespace karakuri
