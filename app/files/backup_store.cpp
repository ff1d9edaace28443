#include "app/files/backup_store.h"

#include "app/files/disk.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace karakuri {
namespace {

constexpr int formatVersion = 1;
constexpr auto lockName = "/lock";

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QByteArray serialise(const Backup &backup)
{
    QJsonObject json{{"version", formatVersion},
                     {"language", backup.languageId},
                     {"path", backup.path},
                     {"title", backup.title},
                     {"encoding", backup.format.encoding},
                     {"byteOrderMark", backup.format.hasByteOrderMark},
                     {"lineEnd", int(backup.format.lineEnd)},
                     {"endMark", backup.format.hasEndMark},
                     {"text", QString::fromStdString(backup.text)},
                     {"modified", backup.isModified}};
    if (backup.run) {
        json["run"] = QJsonObject{{"source", QString::fromStdString(backup.run->source)},
                                  {"recording", QString::fromStdString(backup.run->recording)}};
    }
    return QJsonDocument(json).toJson();
}

Result<Backup> readBackup(const QString &file)
{
    const auto bytes = readFile(file);
    if (!bytes)
        return bytes.error();
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["version"].toInt() > formatVersion)
        return Message::tr("It was written by a newer version of Karakuri");
    const int lineEnd = json["lineEnd"].toInt(-1);
    if (!json["text"].isString() || lineEnd < 0 || lineEnd > int(LineEnd::Cr))
        return Message::tr("The file is damaged");

    Backup backup{json["language"].toString(),
                  json["path"].toString(),
                  json["title"].toString(),
                  {json["encoding"].toString("UTF-8"), json["byteOrderMark"].toBool(),
                   LineEnd(lineEnd), json["endMark"].toBool()},
                  json["text"].toString().toStdString(),
                  json["modified"].toBool()};
    if (const QJsonValue run = json["run"]; run.isObject()) {
        backup.run = RunBackup{run["source"].toString().toStdString(),
                               run["recording"].toString().toStdString()};
    }
    return backup;
}

} // namespace

BackupStore::BackupStore(const QString &root)
    : m_root(root), m_folder(root + '/' + uniqueName()), m_lock(m_folder + lockName)
{}

BackupStore::~BackupStore()
{
    m_lock.unlock();
    QDir().rmdir(m_folder);
}

std::optional<Message> BackupStore::write(int slot, const Backup &backup)
{
    if (!claimFolder())
        return Message::tr("The folder %1 cannot be written to").arg(m_root.toStdString());
    return writeFileAtomically(QString("%1/%2.json").arg(m_folder).arg(slot), serialise(backup));
}

void BackupStore::remove(int slot)
{
    QFile::remove(QString("%1/%2.json").arg(m_folder).arg(slot));
}

std::vector<BackupStore::Orphan> BackupStore::adoptOrphans()
{
    std::vector<Orphan> orphans;
    const auto oldestFirst = QDir::Time | QDir::Reversed;
    for (const QFileInfo &entry :
         QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, oldestFirst)) {
        QDir folder(entry.filePath());
        QLockFile lock(folder.path() + lockName);
        lock.setStaleLockTime(0); // Only its owner's death frees a lock, not its age.
        if (folder == QDir(m_folder) || !lock.tryLock() || !claimFolder())
            continue;
        for (const QFileInfo &file : folder.entryInfoList({"*.json"}, QDir::Files, oldestFirst))
            orphans.push_back(adopt(file.filePath()));
        lock.unlock();
        QDir().rmdir(folder.path());
    }
    return orphans;
}

void BackupStore::discard(const Orphan &orphan)
{
    QFile::remove(orphan.file);
}

bool BackupStore::claimFolder()
{
    if (!QDir().mkpath(m_folder))
        return false;
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return m_lock.isLocked() || m_lock.tryLock();
}

BackupStore::Orphan BackupStore::adopt(const QString &file)
{
    Result<Backup> backup = readBackup(file);
    const QString home = (backup ? m_folder : m_root) + '/' + uniqueName() + ".json";
    return {QFile::rename(file, home) ? home : file, std::move(backup)};
}

} // namespace karakuri
