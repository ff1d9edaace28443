#include "app/window/workspace.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/documents/autosave.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/listing_finder.h"
#include "app/files/paths.h"
#include "app/files/user_folders.h"
#include "app/files/zip.h"
#include "app/languages/languages.h"
#include "app/languages/program_file.h"
#include "app/languages/registry/modules.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "app/window/article_offer.h"
#include "app/window/file_dialogs.h"
#include "app/window/include_links.h"
#include "app/window/language_dialog.h"
#include "app/window/page.h"
#include "app/window/saved_state.h"
#include "app/window/source_view.h"
#include "app/window/welcome_page.h"
#include "app/window/zip_dialog.h"
#include "editors/code_editor.h"

#include <QFileInfo>
#include <QTabWidget>
#include <QToolButton>

namespace karakuri {

namespace {

QString usualEnding(const Language &language)
{
    return '.' + toQString(language.info().endings.front());
}

bool hasIncludes(const Compilation *compilation)
{
    return compilation && compilation->sources.size() > 1;
}

bool opensInPlayMode(const Language &language, const QString &path)
{
    return std::ranges::any_of(moduleFor(language).examples, [&](const Example &example) {
        return example.path == path && example.opensInPlayMode;
    });
}

} // namespace

Workspace::Workspace()
    : m_backups(dataFolder() + "/recovery"), m_archive(dataFolder() + "/games"),
      m_tabs(new QTabWidget), m_includeLinks(new IncludeLinks(*this))
{
    addWidget(new WelcomePage(*this));
    addWidget(m_tabs);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);

    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closePage(*pages().at(index)); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        setCurrentIndex(current() ? 1 : 0);
        emit currentPageChanged(current());
    });
}

// The pages go first, since they use the backups and the archive to the last.
Workspace::~Workspace()
{
    m_tabs->disconnect(this);
    delete m_tabs;
}

QList<Page *> Workspace::pages() const
{
    QList<Page *> pages;
    for (int index = 0; index < m_tabs->count(); ++index)
        pages << static_cast<Page *>(m_tabs->widget(index));
    return pages;
}

Page *Workspace::current() const
{
    return static_cast<Page *>(m_tabs->currentWidget());
}

void Workspace::setCurrent(Page *page)
{
    m_tabs->setCurrentWidget(page);
    page->setFocus();
}

Page &Workspace::programOf(Page &page)
{
    m_includeLinks->update();
    const Document *includer = page.document().includer();
    return includer ? *static_cast<Page *>(includer->parent()) : page;
}

QTabBar &Workspace::tabBar() const
{
    return *m_tabs->tabBar();
}

void Workspace::offerBesideTabs(QAction *action)
{
    QToolButton *button = createButtonFor(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    m_tabs->setCornerWidget(button);
}

Page *Workspace::add(const Language &language, const QString &path, const DecodedText &content)
{
    auto *page = new Page(std::make_unique<Document>(language, path, content), m_backups, m_archive,
                          m_tabs->findChild<QStackedWidget *>({}, Qt::FindDirectChildrenOnly));
    page->divideSpace(size());
    restoreFileState(page->session());
    connectPage(page);
    emit pageAdded(page);
    if (!path.isEmpty()) {
        for (const BackupFile &archived : m_archive.find(path))
            page->autosave().resumeArchived(archived);
    }
    m_tabs->addTab(page, {});
    updateTab(page);
    setCurrent(page);
    page->setPlayMode(opensInPlayMode(language, path));
    rememberPages();
    return page;
}

Page *Workspace::addUntitled(const Language &language, const QString &title,
                             const std::string &text)
{
    Page *page = add(language, {}, {text});
    page->document().setTitle(title);
    page->document().markModified();
    return page;
}

Page *Workspace::addNew(const LanguageModule &module, bool withStarter)
{
    const Language &language = module.language;
    Page *page =
        add(language, {},
            {withStarter ? readProgramFile(module.starterPath, &language)->content.text : ""});
    page->document().setTitle(filled(tr("untitled-%1"), ++m_untitledCount) + usualEnding(language));
    return page;
}

Page *Workspace::open(const QString &path)
{
    const QFileInfo file(path);
    if (Page *page = pageOf(file.absoluteFilePath())) {
        setCurrent(page);
        return page;
    }
    for (const LanguageModule *module : allModules()) {
        if (module->recordEndings.contains(file.suffix(), Qt::CaseInsensitive))
            return openRecord(*module, file.absoluteFilePath());
    }
    if (isZip(path))
        return openZip(file.absoluteFilePath());
    Result<ProgramFile> source = readProgramFile(path);
    if (!source) {
        warnUnopened(path, toQString(source.error()));
        return nullptr;
    }
    if (!source->imported && !languageWithEnding(file.suffix().toLower().toStdString())) {
        // An article resembles no language as a whole, so it opens in that of its first listing.
        if (const auto found = findListings(source->content.text, allLanguages()); !found.empty())
            source->language = found.front().language;
    }
    if (!source->language) {
        LanguageDialog dialog(tr("Open"), filled(tr("Which language is %1 in?"), file.fileName()),
                              this);
        if (dialog.exec() != QDialog::Accepted)
            return nullptr;
        source->language = &dialog.module().language;
    }

    const Language &language = *source->language;
    if (!path.startsWith(':'))
        addRecentFile(file.absoluteFilePath());
    if (!source->imported)
        return add(language, file.absoluteFilePath(), source->content);
    Page *page = source->pathWithin.isEmpty()
                     ? addUntitled(language, file.completeBaseName() + usualEnding(language),
                                   *source->imported)
                     : open(source->pathWithin);
    if (!page)
        return nullptr;
    page->document().setSettings(source->settings);
    page->document().addInputs(
        [original = file.absoluteFilePath()] { return QStringList{original}; });
    return page;
}

bool Workspace::closePage(Page &page)
{
    if (!mayClose(page))
        return false;
    saveFileState(page.session());
    emit pageClosing(&page);
    m_tabs->removeTab(m_tabs->indexOf(&page));
    delete &page;
    if (current())
        current()->setFocus();
    rememberPages();
    return true;
}

bool Workspace::prepareToQuit()
{
    rememberPages();
    for (Page *page : pages()) {
        if (!mayClose(*page))
            return false;
        saveFileState(page->session());
    }
    return true;
}

void Workspace::restore()
{
    const QStringList paths = stored::openFiles.read();
    const QString currentPath = stored::currentFile.read();
    // If one of them brings the program down, the next start is a clean one.
    stored::openFiles.remove();
    QList<std::pair<QString, ProgramFile>> files;
    for (const QString &path : paths) {
        if (const Result<ProgramFile> source = readProgramFile(path);
            source && source->language && !pageOf(path))
            files.append({path, *source});
    }
    for (const auto &[path, source] : files)
        add(*source.language, path, source.content);
    if (Page *page = pageOf(currentPath))
        setCurrent(page);
}

Page *Workspace::pageOf(const QString &path) const
{
    for (Page *page : pages()) {
        const QString &open = page->document().path();
        if (!path.isEmpty() && !open.isEmpty() &&
            (open == path || (QFileInfo::exists(path) && QFileInfo(open) == QFileInfo(path))))
            return page;
    }
    return nullptr;
}

Page *Workspace::openZip(const QString &zip)
{
    const Result<QString> rules = chooseRulesInZip(this, zip);
    if (!rules)
        warnUnopened(zip, toQString(rules.error()));
    Page *page = rules && !rules->isEmpty() ? open(*rules) : nullptr;
    // A zip is how a game is sent to someone who is to play it.
    if (page)
        page->setPlayMode(true);
    return page;
}

Page *Workspace::openRecord(const LanguageModule &module, const QString &path)
{
    const QString name = module.programNamedIn(path);
    Page *page = openProgramOf(module, path, name);
    if (!page) {
        warnUnopened(path, name.isEmpty()
                               ? tr("Open the program that it belongs to first.")
                               : filled(tr("Open %1, which it belongs to, first."), name));
        return nullptr;
    }
    setCurrent(page);
    page->workbench().openRecord(path);
    return page;
}

/// Looks beside the record, in the tabs and among the examples. Failing those, the program may
/// have been renamed, so the current tab is worth a try.
Page *Workspace::openProgramOf(const LanguageModule &module, const QString &record,
                               const QString &name)
{
    const auto hasName = [&](const QString &path) {
        return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
    };
    if (languageWithEnding(QFileInfo(name).suffix().toLower().toStdString())) {
        if (const QString beside = findRelativeFile(record, name); !beside.isEmpty())
            return open(beside);
        for (Page *page : pages()) {
            if (hasName(page->document().title()))
                return page;
        }
        for (const Example &example : module.examples) {
            if (hasName(example.path))
                return open(example.path);
        }
    }
    const bool isSuitable = current() && &current()->document().language() == &module.language;
    return isSuitable ? current() : nullptr;
}

void Workspace::connectPage(Page *page)
{
    Document *document = &page->document();
    const auto remember = [page] { saveFileState(page->session()); };
    const auto revealHere = [this, page](const QString &path, SourceRange range) {
        reveal(page, path, range);
    };

    page->session().setDocumentFinder([this](const QString &path) {
        const Page *found = pageOf(path);
        return found ? &found->document() : nullptr;
    });
    new ArticleOffer(*document, page->notices(), *this);
    connect(page, &Page::noticed, this, &Workspace::noticed);
    connect(page, &Page::playModeChanged, this, &Workspace::playModeChanged);
    connect(document, &Document::fileStateChanged, this, [this, page] { updateTab(page); });
    connect(document, &Document::revealAsked, this, revealHere);
    connect(&page->sourceView(), &SourceView::includeWanted, this, revealHere);
    connect(document, &Document::saved, this, [this, page, remember] {
        remember();
        addRecentFile(page->document().path());
        rememberPages();
        for (const Page *other : pages()) {
            if (other != page && hasIncludes(other->document().compilation().get()))
                other->document().recompile();
        }
    });
    connect(document, &Document::settingsChanged, this, remember);
    connect(&page->session(), &Session::watchesChanged, this, remember);
    connect(&document->breakpoints(), &BreakpointList::changed, this, [this, page, remember] {
        remember();
        for (const Page *other : pages()) {
            if (other != page && hasIncludes(other->session().compilation().get()))
                other->session().updateBreakpoints();
        }
    });
    connect(
        &document->editor(), &CodeEditor::filesDropped, this,
        [this](const QStringList &paths) {
            for (const QString &path : paths)
                open(path);
        },
        Qt::QueuedConnection);
    connect(&page->workbench(), &Workbench::documentWanted, this,
            [this, document](const QString &title, const QString &text,
                             const std::function<void(Workbench &)> &prepare) {
                Page *added = addUntitled(document->language(), title, text.toStdString());
                if (prepare)
                    prepare(added->workbench());
            });
}

void Workspace::reveal(Page *page, const QString &path, SourceRange range)
{
    emit aboutToJump();
    if (!path.isEmpty())
        page = open(path);
    if (!page)
        return;
    page->setPlayMode(false);
    setCurrent(page);
    page->document().editor().select(range);
}

void Workspace::updateTab(Page *page)
{
    const Document &document = page->document();
    const int index = m_tabs->indexOf(page);
    m_tabs->setTabText(index,
                       document.title().replace('&', "&&") + (document.isModified() ? " •" : ""));
    m_tabs->setTabToolTip(index, document.hasFile() ? plainToolTip(document.path()) : QString());
}

bool Workspace::mayClose(Page &page)
{
    if (!page.document().isModified())
        return true;
    setCurrent(&page);
    return FileDialogs::mayClose(page);
}

void Workspace::rememberPages() const
{
    QStringList paths;
    for (const Page *page : pages()) {
        if (!page->document().path().isEmpty())
            paths << page->document().path();
    }
    stored::openFiles.write(paths);
    stored::currentFile.write(current() ? current()->document().path() : QString());
}

void Workspace::warnUnopened(const QString &path, const QString &reason)
{
    warn(this, filled(tr("%1 could not be opened."), QFileInfo(path).fileName()) + "\n\n" + reason);
}

} // namespace karakuri
