#pragma once

#include "app/files/backup_store.h"

#include <QTimer>

#include <memory>

namespace karakuri {

class Document;
class NoticeBar;
class Session;

/// Keeps a backup of one document's unsaved text and of its run in progress, for as long as the
/// document is open, and puts them back after a crash.
class Safekeeper : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds interval{2};

    Safekeeper(Session &session, NoticeBar &notices, std::shared_ptr<BackupStore> store,
               QObject *parent);
    ~Safekeeper() override;

    /// The run is only offered, since it may be what brought the program down.
    void restore(const Backup &backup);
    /// Brings the backup up to date. False if it could not be written.
    bool keep();

private:
    std::optional<RunBackup> runInProgress() const;
    void resume(const RunBackup &run);
    void replaceText(const std::string &text);

    Session &m_session;
    Document &m_document;
    NoticeBar &m_notices;
    std::shared_ptr<BackupStore> m_store;
    int m_slot;
    QTimer m_timer;
    std::optional<Backup> m_kept;
    std::optional<RunBackup> m_offeredRun;
    bool m_hasNews = false;
    bool m_hasFailed = false;
};

} // namespace karakuri
