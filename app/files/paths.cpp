#include "app/files/paths.h"

#include "app/files/disk.h"
#include "app/files/text_file.h"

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
    if (const QString exact = joinPath(folder, wanted); QFileInfo::exists(exact)) {
        if (QString found = findIgnoringCase(exact, rest); !found.isEmpty())
            return found;
    }
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QString &entry : QDir(folder).entryList(everything, QDir::Name)) {
        if (entry == wanted || entry.compare(wanted, Qt::CaseInsensitive) != 0)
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

} // namespace

QString findRelativeFile(const QString &besideFile, const QString &name)
{
    const QString path = QString(name).replace('\\', '/');
    if (path.startsWith("//") || path.contains("://"))
        return {};
    const QStringList components = QDir::cleanPath(path).split('/', Qt::SkipEmptyParts);
    const QString folder =
        besideFile.isEmpty() ? QDir::currentPath() : QFileInfo(besideFile).absolutePath();
    QString found = findIgnoringCase(folder, components);
    if (found.isEmpty() && QDir::isAbsolutePath(path) && QFileInfo(path).isFile())
        return QDir::cleanPath(path);
    return found;
}

bool isSameFile(const QString &first, const QString &second)
{
    if (first.isEmpty() || second.isEmpty())
        return false;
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
    const QFileInfo neighbour(besideFile);
    const QString folder = neighbour.isFile() ? neighbour.dir().canonicalPath() : QString();
    return !folder.isEmpty() && QFileInfo(path).canonicalFilePath().startsWith(
                                    folder.endsWith('/') ? folder : folder + '/');
}

IncludeLoader includeLoader()
{
    return [](const SourceFile &from, std::string_view name) -> std::optional<SourceFile> {
        const QString path = findRelativeFile(QString::fromStdString(from.path()),
                                              QString::fromStdString(std::string(name)));
        Result<DecodedText> decoded = readTextFile(path);
        if (!decoded || decoded->text.size() > maxSourceSize)
            return std::nullopt;
        return SourceFile(QFileInfo(path).canonicalFilePath().toStdString(),
                          std::move(decoded->text));
    };
}

} // namespace karakuri
