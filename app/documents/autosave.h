#pragma once

#include "app/files/backup_store.h"

#include <QTimer>

namespace karakuri {

class DiskWatcher;
class Document;
class NoticeBar;
class Session;
class Workbench;

/// Keeps a backup of one document's unsaved text and of its run in progress, for as long as the
/// document is open, and puts them back after a crash. A game also outlasts its tab, in the
/// archive.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// It is deleted with the notices, which must happen before the session is.
    Autosave(Session &session, Workbench &workbench, DiskWatcher &watcher, NoticeBar &notices,
             BackupStore &store, const GameArchive &archive);
    ~Autosave() override;

    /// The run is only offered, since it may be what brought the program down.
    void restore(const Backup &backup);
    /// Goes on with a game from the archive. From then on it is in the backup, so that if it brings
    /// the program down, it is only offered the next time.
    void resumeArchived(const BackupFile &archived);
    /// Brings the backup up to date. False if it could not be written.
    bool save();

private:
    Backup snapshot() const;
    void archiveGame();
    void settleOffer(bool resumes);
    std::optional<RunBackup> runInProgress() const;
    void resume(const RunBackup &run);
    void replaceText(const std::string &text);

    Session &m_session;
    Document &m_document;
    Workbench &m_workbench;
    DiskWatcher &m_watcher;
    NoticeBar &m_notices;
    BackupStore &m_store;
    const GameArchive &m_archive;
    int m_slot;
    QTimer m_timer;
    std::optional<Backup> m_saved;
    std::optional<RunBackup> m_offeredRun;
    QJsonObject m_offeredPlay;
    bool m_isBackupNeededLater = false;
    bool m_isDirty = false;
    bool m_hasFailed = false;
};

} // namespace karakuri
