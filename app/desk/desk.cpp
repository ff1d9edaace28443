#include "app/desk/desk.h"

#include "app/common/messages.h"
#include "app/desk/article_offer.h"
#include "app/desk/disk_watcher.h"
#include "app/desk/export_dialog.h"
#include "app/desk/format_button.h"
#include "app/desk/manual.h"
#include "app/desk/safekeeper.h"
#include "app/desk/sharing.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/documents/workbench.h"
#include "app/export/typesetter.h"
#include "app/files/disk.h"
#include "app/files/paths.h"
#include "app/languages/languages.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/notice_bar.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QStandardPaths>

namespace karakuri {
namespace {

using Topic = NoticeBar::Topic;

QString dataFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
}

} // namespace

Desk::Desk(QWidget &window, Opener open)
    : QObject(&window), m_window(window), m_open(std::move(open)),
      m_backups(std::make_shared<BackupStore>(dataFolder("recovery"))),
      m_shelf(dataFolder("games")), m_formatButton(new FormatButton(&window))
{
    connect(m_formatButton, &FormatButton::refused, this, [this](const QString &reason) {
        m_places[m_current].notices->post(Topic::Encoding, {reason, {}, true});
    });
    createActions();
    setCurrent(nullptr);
}

QWidget *Desk::add(Session &session, Workbench &workbench)
{
    Document &document = session.document();
    auto *notices = new NoticeBar;
    auto *watcher = new DiskWatcher(document, *notices, notices);
    new ArticleOffer(document, *notices, m_open, notices);
    auto *safekeeper = new Safekeeper(session, workbench, *watcher, *notices, m_backups, m_shelf);
    m_places[&document] = {&document, &session, workbench.board(), notices, watcher, safekeeper};
    if (!document.path().isEmpty()) {
        for (const BackupStore::Orphan &shelved : m_shelf.find(document.path()))
            safekeeper->takeOver(shelved);
    }

    connect(&document, &Document::fileStateChanged, notices,
            [notices] { notices->withdraw(Topic::Encoding); });
    connect(notices, &QObject::destroyed, this,
            [this, gone = &document] { m_places.remove(gone); });
    return notices;
}

void Desk::setCurrent(const Document *document)
{
    m_current = document;
    m_formatButton->setDocument(m_places.value(document).document);
    for (QAction *action : std::as_const(m_documentActions))
        action->setEnabled(document != nullptr);
}

void Desk::recover()
{
    reopenUnnamedGames();
    for (const BackupStore::Orphan &orphan : m_backups->adoptOrphans()) {
        if (!orphan.backup) {
            const QString text =
                tr("A backup could not be recovered (%1). It is kept as %2.")
                    .arg(toQString(orphan.backup.error()), QDir::toNativeSeparators(orphan.file));
            warn(&m_window, text);
        } else if (recover(*orphan.backup)) {
            BackupStore::discard(orphan);
        }
    }
}

bool Desk::maySave(const Document &document, const QString &path) const
{
    return !isSameFile(path, document.path()) || m_places[&document].watcher->mayOverwrite();
}

void Desk::reopenUnnamedGames()
{
    for (const BackupStore::Orphan &shelved : m_shelf.find({})) {
        const Language *language =
            shelved.backup ? languageWithId(shelved.backup->languageId.toStdString()) : nullptr;
        if (!language)
            continue;
        Document &document = m_open(*language, {}, {shelved.backup->text, shelved.backup->format});
        document.setTitle(shelved.backup->title);
        m_places[&document].safekeeper->takeOver(shelved);
    }
}

/// True once the work is safe in a backup of this program's own.
bool Desk::recover(const Backup &backup)
{
    const Language *language = languageWithId(backup.languageId.toStdString());
    if (!language)
        return false;
    const auto isItsTab = [&backup](const Place &place) {
        return !backup.path.isEmpty() && place.document->path() == backup.path;
    };
    const auto tab = std::find_if(m_places.cbegin(), m_places.cend(), isItsTab);
    Document *document = tab == m_places.cend() ? nullptr : tab->document;
    if (!document || document->isModified()) {
        // A second version of one file, from another window, must not replace the first.
        const QString path = document ? QString() : backup.path;
        const auto bytes = readFile(path);
        const Result<DecodedText> saved =
            bytes ? decodeText(*bytes, backup.format.encoding) : bytes.error();
        document =
            &m_open(*language, path, saved ? *saved : DecodedText{backup.text, backup.format});
        document->setTitle(backup.title);
        if (!path.isEmpty() && !saved)
            document->markModified();
    }
    Safekeeper &safekeeper = *m_places[document].safekeeper;
    safekeeper.restore(backup);
    return safekeeper.keep();
}

QWidget *Desk::statusWidget() const
{
    return m_formatButton;
}

void Desk::createActions()
{
    m_fileActions = {
        m_formatButton->menu()->menuAction(),
        nullptr,
        addDocumentAction("export", tr("E&xport…"), QKeySequence("Ctrl+E"),
                          [this](const Place &place) { showExportDialog(place); }),
        addDocumentAction(
            "saveBoardPicture", tr("Save &Board as Picture…"), {},
            [](const Place &place) { Sharing::savePicture(*place.board, *place.document); }),
        addDocumentAction("saveOutput", tr("Save O&utput as Text…"), {},
                          [this](const Place &place) {
                              QByteArray text = Sharing::transcriptOf(*place.session).toUtf8();
                              Sharing::save(&m_window, *place.document, {tr("Text") + " (*.txt)"},
                                            [&text](const QString &) { return text; });
                          }),
        addDocumentAction("print", tr("&Print…"), QKeySequence::Print,
                          [this](const Place &place) { print(place); })};

    auto *copyAs = new QMenu(tr("Copy for an Art&icle"), &m_window);
    m_documentActions << copyAs->menuAction();
    copyAs->addActions({
        addDocumentAction(
            "copyRichText", tr("Code as &Rich Text"), QKeySequence("Ctrl+Shift+C"),
            [](const Place &place) { Sharing::copyAsRichText(*place.document); },
            tr("The code has been copied with its colours.")),
        addDocumentAction(
            "copyMarkdown", tr("Code as &Markdown"), {},
            [](const Place &place) { Sharing::copyAsMarkdown(*place.document); },
            tr("The code has been copied as Markdown.")),
        addDocumentAction(
            "copyBoardPicture", tr("&Board as Picture"), {},
            [](const Place &place) { Sharing::copyPicture(*place.board); },
            tr("A picture of the board has been copied.")),
        addDocumentAction(
            "copyOutput", tr("&Output as Text"), {},
            [](const Place &place) {
                QGuiApplication::clipboard()->setText(Sharing::transcriptOf(*place.session));
            },
            tr("The output has been copied.")),
    });
    m_editActions = {copyAs->menuAction(),
                     addAction("pasteArticle", tr("Paste Listin&gs from an Article"),
                               QKeySequence("Ctrl+Shift+V"),
                               [this] { openListingsInClipboard(); })};

    m_helpActions = {addAction("manual", tr("&Manual"), Qt::Key_F1, [this] { showManual(); })};
}

QAction *Desk::addAction(const char *name, const QString &text, const QKeySequence &key,
                         const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, act);
    return action;
}

QAction *Desk::addDocumentAction(const char *name, const QString &text, const QKeySequence &key,
                                 const std::function<void(const Place &)> &act,
                                 const QString &outcome)
{
    m_documentActions << addAction(name, text, key, [this, act, outcome] {
        act(m_places.value(m_current));
        if (!outcome.isEmpty())
            emit noticed(outcome);
    });
    return m_documentActions.last();
}

void Desk::showExportDialog(const Place &place)
{
    place.document->whenCompiled(this, [this, document = place.document] {
        auto *dialog = new ExportDialog(*document, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(document, &QObject::destroyed, dialog, &QObject::deleteLater);
        dialog->open();
    });
}

void Desk::print(const Place &place)
{
    place.document->whenCompiled(this, [this, document = place.document] {
        const Publication listing =
            publishListing(document->language(), *document->compilation(), document->settings());
        Sharing::print(&m_window,
                       [&listing](const QPageSize &paper) { return typeset(listing, paper); });
    });
}

void Desk::openListingsInClipboard()
{
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    std::vector<FoundListing> listings = findListings(text, allLanguages());
    if (const Language *language = languageResembling(text); language && listings.empty())
        listings.push_back({.language = language, .text = text});
    if (listings.empty())
        emit noticed(tr("There is no listing in the clipboard."));
    // The last to open is in front, and that should be one that runs.
    std::stable_partition(listings.begin(), listings.end(),
                          [](const FoundListing &listing) { return listing.errorCount > 0; });
    for (std::size_t i = 0; i < listings.size(); ++i)
        ArticleOffer::openListing(m_open, listings[i], tr("listing-%1").arg(i + 1));
}

void Desk::showManual()
{
    if (!m_manual) {
        m_manual = new Manual(&m_window);
        if (m_current)
            m_manual->showPage(toQString(m_current->language().info().id) + ".md");
    }
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
}

} // namespace karakuri
