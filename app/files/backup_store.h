#pragma once

#include "app/files/text_file.h"

#include <QFile>
#include <QJsonObject>
#include <QLockFile>

#include <optional>
#include <vector>

namespace karakuri {

/// A run in progress.
struct RunBackup {
    std::string source; ///< which may have been edited since the run began
    std::string recording;
    std::optional<quint64> step; ///< where the user was, if short of the recording's end

    bool operator==(const RunBackup &) const = default;
};

/// What one document would lose in a crash.
struct Backup {
    QString languageId;
    QString path;
    QString title;
    TextFormat format;
    std::string text;
    bool isModified = false;
    std::optional<RunBackup> run;
    QJsonObject play;    ///< what the language keeps in place of a run, such as a game's lines
    QByteArray fileHash; ///< of the file as it was when the text was taken from it

    bool operator==(const Backup &) const = default;
};

/// A backup that was found on the disk.
struct BackupFile {
    QString path;
    Result<Backup> backup;

    void discard() const { QFile::remove(path); }
};

/// The backups of one running program, in a folder of its own that it holds a lock on. A folder
/// whose lock is free belongs to a program that has died, so several can run at once.
class BackupStore {
public:
    explicit BackupStore(const QString &root);
    BackupStore(const BackupStore &) = delete;
    BackupStore &operator=(const BackupStore &) = delete;
    ~BackupStore();

    [[nodiscard]] std::optional<Message> write(int slot, const Backup &backup);
    void remove(int slot);

    /// Takes over what dead programs have left, oldest first. Each file stays until it is
    /// discarded. One that cannot be read is moved to the root, and is reported only once.
    std::vector<BackupFile> adoptOrphans();

private:
    bool claimFolder();
    BackupFile adopt(const QString &file);

    QString m_root;
    QString m_folder;
    QLockFile m_lock;
};

/// Where the games of closed tabs wait until their files are opened again.
class GameArchive {
public:
    explicit GameArchive(QString folder) : m_folder(std::move(folder)) {}

    /// Nothing is replaced, since one file may have been open in several windows. Clears out
    /// old games whose files are gone; docs/files.md has the limits.
    [[nodiscard]] std::optional<Message> put(const Backup &backup) const;
    /// Oldest first. Each stays until it is discarded. An empty path finds the unnamed ones.
    std::vector<BackupFile> find(const QString &path) const;

private:
    QString m_folder;
};

} // namespace karakuri
