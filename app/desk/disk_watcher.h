#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace karakuri {

class Document;
class NoticeBar;

/// Notices when another program changes a document's file, or a file that it includes.
/// Unsaved edits are never replaced without asking.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Document &document, NoticeBar &notices, QObject *parent);

private:
    void acceptFileAsItIs();
    void watch();
    void check();
    void reload(const QByteArray &bytes);

    Document &m_document;
    NoticeBar &m_notices;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::optional<QByteArray> m_lastSeen; ///< nothing while the file is missing
    bool m_hasIncludeChanged = false;
};

} // namespace karakuri
