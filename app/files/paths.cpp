#include "app/files/paths.h"

#include "app/files/disk.h"
#include "app/files/text_file.h"
#include "app/files/zip.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace karakuri {
namespace {

QString joinPath(const QString &folder, const QString &name)
{
    return QDir::cleanPath(folder.endsWith('/') ? folder + name : folder + '/' + name);
}

/// The exact spelling is tried first. Folders that differ only in case are all searched, since
/// unpacking a Windows archive can leave both "Images" and "images".
QString findIgnoringCase(const QString &folder, const QStringList &components)
{
    if (components.isEmpty())
        return QFileInfo(folder).isFile() ? folder : QString();
    const QString &wanted = components.first();
    const QStringList rest = components.mid(1);
    // On Windows any spelling exists, and only the folder's list has the true one.
    const bool triesExact = wanted == ".." || QDir::separator() == u'/';
    if (const QString exact = joinPath(folder, wanted); triesExact && QFileInfo::exists(exact)) {
        if (QString found = findIgnoringCase(exact, rest); !found.isEmpty())
            return found;
    }
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QString &entry : QDir(folder).entryList(everything, QDir::Name)) {
        if ((triesExact && entry == wanted) || entry.compare(wanted, Qt::CaseInsensitive) != 0)
            continue;
        if (QString found = findIgnoringCase(joinPath(folder, entry), rest); !found.isEmpty())
            return found;
    }
    return {};
}

/// Where a file of this name would be made: a link to nothing is followed too.
std::filesystem::path destinationOf(const QString &path)
{
    const QFileInfo info(path);
    const QFileInfo target(info.isSymLink() ? info.symLinkTarget() : path);
    std::error_code ignored;
    return std::filesystem::weakly_canonical(
        std::filesystem::absolute(target.filesystemFilePath(), ignored), ignored);
}

/// A zip is often packed one folder too high or too low, or with no folders at all. Nothing in it
/// can name a file outside it.
QString findInZip(const ZipMember &beside, QStringList components)
{
    const Result<QStringList> names = listZip(beside.zip);
    if (!names)
        return {};
    const auto memberNamed = [&](const QString &wanted) {
        if (names->contains(wanted))
            return wanted;
        const auto found = std::find_if(names->begin(), names->end(), [&](const QString &name) {
            return name.compare(wanted, Qt::CaseInsensitive) == 0;
        });
        return found == names->end() ? QString() : *found;
    };
    const QString whole = '/' + components.join('/').remove("../");
    for (; !components.isEmpty(); components.removeFirst()) {
        for (QStringList folder = beside.name.split('/'); !folder.isEmpty();) {
            folder.removeLast();
            const QString name = memberNamed(QDir::cleanPath((folder + components).join('/')));
            if (!name.isEmpty() && name != beside.name)
                return ZipMember{beside.zip, name}.path();
        }
    }
    QStringList deeper = *names;
    deeper.removeIf(
        [&](const QString &name) { return !name.endsWith(whole, Qt::CaseInsensitive); });
    return deeper.size() == 1 ? ZipMember{beside.zip, deeper.first()}.path() : QString();
}

/// Like findRelativeFile(), but a file in a zip stays there.
QString locateFile(const QString &besideFile, const QString &name)
{
    const QString path = QString(name).replace('\\', '/');
    if (path.startsWith("//") || path.contains("://"))
        return {};
    const QStringList components = QDir::cleanPath(path).split('/', Qt::SkipEmptyParts);
    if (const std::optional<ZipMember> member = zipMemberAt(besideFile))
        return findInZip(*member, components);

    const QString folder =
        besideFile.isEmpty() ? QDir::currentPath() : QFileInfo(besideFile).absolutePath();
    QList<QStringList> ways{{}};
    if (folder.endsWith("/Rules", Qt::CaseInsensitive))
        ways += {{".."}, {"..", "Images"}, {"..", "Audio"}};
    for (const QStringList &way : std::as_const(ways)) {
        if (QString found = findIgnoringCase(folder, way + components); !found.isEmpty())
            return found;
    }
    return QDir::isAbsolutePath(path) && QFileInfo(path).isFile() ? QDir::cleanPath(path)
                                                                  : QString();
}

} // namespace

QString findRelativeFile(const QString &besideFile, const QString &name)
{
    const QString path = locateFile(besideFile, name);
    const std::optional<ZipMember> member = zipMemberAt(path);
    return member ? copyOutOfZip(*member) : path;
}

bool isSameFile(const QString &first, const QString &second)
{
    if (first.isEmpty() || second.isEmpty())
        return false;
    const std::optional<ZipMember> one = zipMemberAt(first);
    const std::optional<ZipMember> other = zipMemberAt(second);
    if (one || other) {
        return (!one || !other || one->name == other->name) &&
               isSameFile(fileOnDisk(first), fileOnDisk(second));
    }
    std::error_code ignored;
    if (std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(),
                                    QFileInfo(second).filesystemFilePath(), ignored)) {
        return true;
    }
    const std::filesystem::path destination = destinationOf(first);
    return !destination.empty() && destination == destinationOf(second);
}

bool isInFolderOf(const QString &besideFile, const QString &path)
{
    if (const std::optional<ZipMember> member = zipMemberAt(besideFile))
        return isSameFile(member->zip, path) || isCopyOutOf(member->zip, path);
    const QFileInfo neighbour(besideFile);
    const QString folder = neighbour.isFile() ? neighbour.dir().canonicalPath() : QString();
    return !folder.isEmpty() && QFileInfo(path).canonicalFilePath().startsWith(
                                    folder.endsWith('/') ? folder : folder + '/');
}

IncludeLoader includeLoader()
{
    return [](const SourceFile &from, std::string_view name) -> std::optional<SourceFile> {
        const QString path = locateFile(QString::fromStdString(from.path()),
                                        QString::fromStdString(std::string(name)));
        Result<DecodedText> decoded = readTextFile(path);
        if (!decoded || decoded->text.size() > maxSourceSize)
            return std::nullopt;
        const QString canonical = zipMemberAt(path) ? path : QFileInfo(path).canonicalFilePath();
        return SourceFile(canonical.toStdString(), std::move(decoded->text));
    };
}

} // namespace karakuri
