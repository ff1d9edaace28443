#include "app/window/workspace.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/desk/format_button.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/documents/session.h"
#include "app/files/listing_finder.h"
#include "app/files/paths.h"
#include "app/languages/languages.h"
#include "app/languages/modules.h"
#include "app/languages/source_reader.h"
#include "app/widgets/dialogs.h"
#include "app/window/language_dialog.h"
#include "app/window/memory.h"
#include "app/window/page.h"
#include "app/window/source_view.h"
#include "app/window/welcome_page.h"
#include "editors/code_editor.h"

#include <QFileDialog>
#include <QTabWidget>
#include <QTextDocument>

namespace karakuri {

namespace {

QString patternsOf(const Language &language)
{
    QString patterns;
    for (const std::string &ending : language.info().endings)
        patterns += "*." + toQString(ending) + ' ';
    return patterns.trimmed();
}

QString filterOf(const Language &language)
{
    return toQString(language.info().title) + " (" + patternsOf(language) + ')';
}

QString usualEnding(const Language &language)
{
    return '.' + toQString(language.info().endings.front());
}

QString lastFolder()
{
    const QStringList recent = memory::recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

} // namespace

Workspace::Workspace() : m_tabs(new QTabWidget)
{
    auto *welcome = new WelcomePage;
    addWidget(welcome);
    addWidget(m_tabs);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);

    connect(welcome, &WelcomePage::exampleChosen, this, &Workspace::runExample);
    connect(welcome, &WelcomePage::fileChosen, this, &Workspace::open);
    connect(welcome, &WelcomePage::openWanted, this, &Workspace::askToOpen);
    connect(welcome, &WelcomePage::newWanted, this,
            [this](const LanguageModule *module) { addNew(*module, true); });
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closePage(*pages().at(index)); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        setCurrentIndex(current() ? 1 : 0);
        emit currentPageChanged(current());
    });
}

Workspace::~Workspace()
{
    m_tabs->disconnect(this);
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

Page *Workspace::add(const Language &language, const QString &path, const DecodedText &content)
{
    auto *page = new Page(std::make_unique<Document>(language, path, content),
                          m_tabs->findChild<QStackedWidget *>({}, Qt::FindDirectChildrenOnly));
    page->divideSpace(size());
    memory::recallFile(page->session());
    connectPage(page);
    emit pageAdded(page);
    m_tabs->addTab(page, {});
    label(page);
    setCurrent(page);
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
    const Language &language = module.language();
    Page *page =
        add(language, {},
            {withStarter ? readSource(module.starterPath(), &language)->content.text : ""});
    page->document().setTitle(tr("untitled-%1").arg(++m_untitledCount) + usualEnding(language));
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
        if (module->recordEndings().contains(file.suffix(), Qt::CaseInsensitive))
            return openRecord(*module, file.absoluteFilePath());
    }
    Result<ReadSource> source = readSource(path);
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
        LanguageDialog dialog(tr("Open"), tr("Which language is %1 in?").arg(file.fileName()),
                              this);
        if (dialog.exec() != QDialog::Accepted)
            return nullptr;
        source->language = &dialog.module().language();
    }

    const Language &language = *source->language;
    if (!path.startsWith(':'))
        memory::addRecentFile(file.absoluteFilePath());
    if (!source->imported)
        return add(language, file.absoluteFilePath(), source->content);
    Page *page =
        addUntitled(language, file.completeBaseName() + usualEnding(language), *source->imported);
    page->document().addInputs(
        [original = file.absoluteFilePath()] { return QStringList{original}; });
    return page;
}

void Workspace::runExample(const QString &path)
{
    if (Page *page = open(path))
        page->run();
}

void Workspace::askToCreate()
{
    LanguageDialog dialog(tr("New Program"), tr("Choose a language:"), this);
    dialog.offerStarter();
    if (dialog.exec() == QDialog::Accepted)
        addNew(dialog.module(), dialog.wantsStarter());
}

void Workspace::askToOpen()
{
    QStringList patterns;
    QStringList filters;
    for (const LanguageModule *module : allModules()) {
        patterns << patternsOf(module->language());
        for (const QString &ending : module->recordEndings())
            patterns << "*." + ending;
        filters << filterOf(module->language());
    }
    filters.prepend(tr("Programs") + " (" + patterns.join(' ') + " *.wav *.txt)");
    filters.append(tr("All files") + " (*)");
    for (const QString &path :
         QFileDialog::getOpenFileNames(this, tr("Open"), lastFolder(), filters.join(";;")))
        open(path);
}

bool Workspace::save(Page &page)
{
    return page.document().hasFile() ? write(page, page.document().path()) : saveAs(page);
}

bool Workspace::saveAs(Page &page)
{
    const Document &document = page.document();
    SaveDialog dialog(
        this, tr("Save As"), {filterOf(document.language()), tr("All files") + " (*)"},
        document.hasFile() ? document.path() : QDir(lastFolder()).filePath(document.title()));
    dialog.allow(document.path());
    const QString path = dialog.ask();
    return !path.isEmpty() && write(page, path);
}

bool Workspace::closePage(Page &page)
{
    if (!mayDiscard(page))
        return false;
    memory::rememberFile(page.session());
    emit pageClosing(&page);
    m_tabs->removeTab(m_tabs->indexOf(&page));
    delete &page;
    rememberPages();
    return true;
}

bool Workspace::prepareToQuit()
{
    rememberPages();
    for (Page *page : pages()) {
        if (!mayDiscard(*page))
            return false;
        memory::rememberFile(page->session());
    }
    return true;
}

void Workspace::restore()
{
    const QStringList paths = stored::openFiles.read();
    const QString currentPath = stored::currentFile.read();
    // If one of them brings the program down, the next start is a clean one.
    stored::openFiles.remove();
    QList<std::pair<QString, ReadSource>> files;
    for (const QString &path : paths) {
        if (const Result<ReadSource> source = readSource(path);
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

Page *Workspace::openRecord(const LanguageModule &module, const QString &path)
{
    const QString name = module.programNamedIn(path);
    Page *page = openProgramOf(module, path, name);
    if (!page) {
        warnUnopened(path, name.isEmpty() ? tr("Open the program that it belongs to first.")
                                          : tr("Open %1, which it belongs to, first.").arg(name));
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
        for (const Example &example : module.examples()) {
            if (hasName(example.path))
                return open(example.path);
        }
    }
    const bool isSuitable = current() && &current()->document().language() == &module.language();
    return isSuitable ? current() : nullptr;
}

void Workspace::connectPage(Page *page)
{
    Document *document = &page->document();
    const auto remember = [page] { memory::rememberFile(page->session()); };
    const auto revealHere = [this, page](const QString &path, SourceRange range) {
        reveal(page, path, range);
    };

    page->session().setDocumentFinder([this](const QString &path) {
        const Page *found = pageOf(path);
        return found ? &found->document() : nullptr;
    });
    connect(document, &Document::fileStateChanged, this, [this, page] { label(page); });
    connect(document, &Document::revealAsked, this, revealHere);
    connect(&page->sourceView(), &SourceView::includeWanted, this, revealHere);
    connect(document, &Document::saved, this, remember);
    connect(document, &Document::settingsChanged, this, remember);
    connect(&page->session(), &Session::watchesChanged, this, remember);
    connect(&document->breakpoints(), &BreakpointList::changed, this, [this, page, remember] {
        remember();
        for (const Page *other : pages()) {
            if (other != page && other->session().compilation() &&
                other->session().compilation()->sources.size() > 1)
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
    if (!path.isEmpty())
        page = open(path);
    if (!page)
        return;
    setCurrent(page);
    page->document().editor().select(range);
}

void Workspace::label(Page *page)
{
    const Document &document = page->document();
    const int index = m_tabs->indexOf(page);
    m_tabs->setTabText(index,
                       document.title().replace('&', "&&") + (document.isModified() ? " •" : ""));
    m_tabs->setTabToolTip(index, document.hasFile() ? Qt::convertFromPlainText(document.path())
                                                    : QString());
}

bool Workspace::write(Page &page, const QString &path)
{
    if (m_maySave && !m_maySave(page.document(), path))
        return false;
    if (!ensureSavableEncoding(page.document(), this))
        return false;
    if (const std::optional<Message> fault = page.document().saveAs(path)) {
        warn(this, describeFailedSave(path, *fault));
        return false;
    }
    memory::addRecentFile(page.document().path());
    rememberPages();
    for (const Page *other : pages()) {
        const std::shared_ptr<const Compilation> &compilation = other->document().compilation();
        if (other != &page && compilation && compilation->sources.size() > 1)
            other->document().recompile();
    }
    return true;
}

bool Workspace::mayDiscard(Page &page)
{
    if (!page.document().isModified())
        return true;
    setCurrent(&page);
    QMessageBox *question = createMessageBox(
        this, QMessageBox::Question, tr("Save the changes to %1?").arg(page.document().title()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->setWindowTitle(tr("Unsaved Changes"));
    const int answer = question->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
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
    warn(this, tr("%1 could not be opened.").arg(QFileInfo(path).fileName()) + "\n\n" + reason);
}

} // namespace karakuri
