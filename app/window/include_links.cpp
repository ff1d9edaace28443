#include "app/window/include_links.h"

#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/widgets/notice_bar.h"
#include "app/window/page.h"
#include "app/window/workspace.h"

#include <QDir>

namespace karakuri {

namespace {

constexpr qsizetype mostNeighboursRead = 200;

/// A file beside this one that has its name in quotes.
QString neighbourNaming(const QFileInfo &file)
{
    const QStringList names = file.dir().entryList({"*." + file.suffix()}, QDir::Files);
    for (const QString &name : names.mid(0, mostNeighboursRead)) {
        const Result<DecodedText> other = readTextFile(file.dir().filePath(name));
        if (name != file.fileName() && other &&
            other->text.find('"' + file.fileName().toStdString() + '"') != std::string::npos)
            return file.dir().filePath(name);
    }
    return {};
}

} // namespace

IncludeLinks::IncludeLinks(Workspace &workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::pageAdded, this, &IncludeLinks::watch);
    connect(&workspace, &Workspace::pageClosing, this, &IncludeLinks::forget);
    connect(&workspace, &Workspace::currentPageChanged, this, [this](const Page *page) {
        update();
        if (page && page->document().includer())
            page->document().recompile();
    });
}

void IncludeLinks::update()
{
    for (const Page *page : m_workspace.pages()) {
        Document &document = page->document();
        const Revision revision = document.edits().revision();
        if (std::exchange(m_passedOn[&document], revision) != revision)
            recompileIncludersOf(document);
        if (document.compilation())
            document.setIncluder(includerOf(document));
    }
}

void IncludeLinks::watch(Page *page)
{
    Document &document = page->document();
    m_passedOn[&document] = document.edits().revision();
    document.setUnsavedFiles([this] { return unsavedFiles(); });
    connect(&document, &Document::compiled, this, &IncludeLinks::update, Qt::QueuedConnection);
    connect(&document, &Document::includerChanged, page, [this, page] { explain(*page); });
    connect(
        &document, &Document::compiled, page, [this, page] { explain(*page); },
        Qt::SingleShotConnection);
}

void IncludeLinks::forget(const Page *page)
{
    const Document &closing = page->document();
    m_passedOn.remove(&closing);
    for (const Page *other : m_workspace.pages()) {
        Document &document = other->document();
        if (document.includer() == &closing)
            document.setIncluder(nullptr);
    }
    if (closing.isModified())
        recompileIncludersOf(closing);
}

/// A tab that is closing is no longer among those that are passed on.
Sources IncludeLinks::unsavedFiles() const
{
    Sources files;
    for (const Document *document : m_passedOn.keys()) {
        if (document->hasFile() && document->isModified())
            files.emplace_back(document->canonicalPath(), document->text());
    }
    return files;
}

Document *IncludeLinks::includerOf(const Document &part) const
{
    if (part.standsAlone() || !part.hasFile())
        return nullptr;
    Document *found = nullptr;
    for (const Page *page : m_workspace.pages()) {
        Document &whole = page->document();
        const bool includesIt = &whole != &part && !whole.includer() &&
                                &whole.language() == &part.language() && whole.indexOf(part);
        if (includesIt && (!found || &whole == part.includer()))
            found = &whole;
    }
    return found;
}

void IncludeLinks::recompileIncludersOf(const Document &part)
{
    for (const Page *page : m_workspace.pages()) {
        Document &whole = page->document();
        if (&whole != &part && !whole.includer() && whole.indexOf(part))
            whole.recompile();
    }
}

void IncludeLinks::explain(Page &page)
{
    const Document &document = page.document();
    page.notices().withdraw(NoticeBar::Topic::Include);
    if (const Document *includer = document.includer()) {
        const auto show = [this, &page] { m_workspace.setCurrent(&m_workspace.programOf(page)); };
        page.notices().post(
            NoticeBar::Topic::Include,
            {filled(tr("This file is part of %1, which F5 runs."), includer->title()),
             {{tr("Go There"), show}}});
    } else if (document.hasFile() && !document.standsAlone()) {
        const QString whole = neighbourNaming(QFileInfo(document.path()));
        if (!whole.isEmpty()) {
            page.notices().post(
                NoticeBar::Topic::Include,
                {filled(tr("This file seems to be part of %1."), QFileInfo(whole).fileName()),
                 {{tr("Open It"), [this, whole] { m_workspace.open(whole); }}}});
        }
    }
}

} // namespace karakuri
