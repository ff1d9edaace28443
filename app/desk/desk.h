#pragma once

#include "app/desk/opener.h"
#include "app/files/backup_store.h"

#include <QHash>
#include <QWidget>

#include <memory>

class QAction;

namespace karakuri {

class DiskWatcher;
class FormatButton;
class Manual;
class NoticeBar;
class Safekeeper;
class Session;
class Workbench;

/// All that the window does with files besides opening and saving them: exporting, printing,
/// encodings, articles, changes on disk, recovery and the manual. The window places its widgets
/// and actions, and tells it which documents there are. In a list, a null is a separator.
class Desk : public QObject {
    Q_OBJECT

public:
    Desk(QWidget &window, Opener open);

    /// Gives the strip of notices that belongs above the document's editor. The document is looked
    /// after until that strip is destroyed, which must happen before the session is.
    QWidget *add(Session &session, Workbench &workbench);
    /// Null for none.
    void setCurrent(const Document *document);

    /// Opens whatever a crash has left, and unnamed games. To be called once the last session's
    /// tabs are back.
    void recover();
    /// Asks, if saving there would replace what another program has written.
    bool maySave(const Document &document, const QString &path) const;

    QWidget *statusWidget() const;
    const QList<QAction *> &fileActions() const { return m_fileActions; }
    const QList<QAction *> &editActions() const { return m_editActions; }
    const QList<QAction *> &helpActions() const { return m_helpActions; }

signals:
    /// A line for the status bar.
    void noticed(const QString &text);

private:
    struct Place {
        Document *document = nullptr;
        Session *session = nullptr;
        QWidget *board = nullptr;
        NoticeBar *notices = nullptr;
        DiskWatcher *watcher = nullptr;
        Safekeeper *safekeeper = nullptr;
    };

    void createActions();
    QAction *addAction(const char *name, const QString &text, const QKeySequence &key,
                       const std::function<void()> &act);
    /// Enabled only while there is a document. Says `outcome` afterwards, if there is one.
    QAction *addDocumentAction(const char *name, const QString &text, const QKeySequence &key,
                               const std::function<void(const Place &)> &act,
                               const QString &outcome = {});

    void showExportDialog(const Place &place);
    void print(const Place &place);
    void openListingsInClipboard();
    void showManual();
    void reopenUnnamedGames();
    bool recover(const Backup &backup);

    QWidget &m_window;
    Opener m_open;
    std::shared_ptr<BackupStore> m_backups;
    Shelf m_shelf;
    QHash<const Document *, Place> m_places;
    const Document *m_current = nullptr;

    FormatButton *m_formatButton;
    Manual *m_manual = nullptr;
    QList<QAction *> m_documentActions;
    QList<QAction *> m_fileActions;
    QList<QAction *> m_editActions;
    QList<QAction *> m_helpActions;
};

} // namespace karakuri
