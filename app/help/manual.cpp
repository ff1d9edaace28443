#include "app/help/manual.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/help/markdown_style.h"
#include "app/languages/languages.h"
#include "app/widgets/data_table.h"
#include "runtimes/core/language/editing.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>

namespace karakuri {

namespace {
constexpr qsizetype mostResults = 100;
constexpr qsizetype mostHighlights = 500;
constexpr int spaceAboveHeading = 12;

QList<QTextBlock> headingsOf(const QTextDocument &document)
{
    QList<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            headings << block;
    }
    return headings;
}
} // namespace

Manual::Manual(QWidget *parent)
    : QWidget(parent, Qt::Window), m_chapters(manualChapters()), m_search(new QLineEdit),
      m_contents(new QListWidget),
      m_results(
          new DataTable("results", {{}}, tr("No part of the manual has all of these words."))),
      m_browser(new QTextBrowser)
{
    setWindowTitle(tr("Karakuri Manual"));
    resize(1040, 720);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(2);
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_results->setAccessibleName(tr("Search results"));
    m_results->setHeaderHidden(true);
    m_results->setFrameShape(QFrame::StyledPanel);
    m_results->hide();
    m_browser->setOpenLinks(false);
    listChapters();

    auto *side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_contents);
    side->addWidget(m_results);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(side, 1);
    layout->addWidget(m_browser, 3);

    connect(m_contents, &QListWidget::currentRowChanged, this, &Manual::load);
    connect(m_results, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *row) {
        if (row)
            showPassage(m_found[m_results->indexOfTopLevelItem(row)]);
    });
    connect(m_browser, &QTextBrowser::anchorClicked, this, &Manual::follow);
    m_pauseInTyping.setInterval(std::chrono::milliseconds(200));
    connect(m_search, &QLineEdit::textChanged, &m_pauseInTyping, qOverload<>(&QTimer::start));
    connect(&m_pauseInTyping, &QTimer::timeout, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_pauseInTyping.isActive())
            return search();
        QTreeWidgetItem *next = m_results->itemBelow(m_results->currentItem());
        m_results->setCurrentItem(next ? next : m_results->topLevelItem(0));
    });
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    whenLanguageChanges(this, [this] { retranslate(); });
    m_contents->setCurrentRow(0);
}

void Manual::showKeyword(const Language &language, const Keyword &keyword)
{
    m_search->clear();
    search();
    showPassage({keywordChapterOf(language), toQString(keyword.name)});
}

void Manual::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        load();
    QWidget::changeEvent(event);
}

void Manual::listChapters()
{
    m_contents->clear();
    for (const ManualChapter &chapter : std::as_const(m_chapters))
        (new QListWidgetItem(chapter.title(), m_contents))->setData(Qt::UserRole, chapter.name);
}

/// A translation has the same headings, so the reader stays under the same one.
void Manual::retranslate()
{
    const QString chapter = m_chapters[m_contents->currentRow()].name;
    const int top = m_browser->cursorForPosition({0, 2 * spaceAboveHeading}).position();
    const auto passed =
        std::ranges::count_if(headingsOf(*m_browser->document()), [top](const QTextBlock &heading) {
            return heading.position() <= top;
        });

    m_chapters = manualChapters();
    listChapters();
    showChapter(chapter);
    search();
    if (m_found.isEmpty() && passed > 1)
        scrollTo(headingsOf(*m_browser->document()).value(passed - 1));
}

void Manual::scrollTo(const QTextBlock &heading)
{
    if (!heading.isValid())
        return;
    m_browser->setTextCursor(QTextCursor(heading));
    QScrollBar &bar = *m_browser->verticalScrollBar();
    bar.setValue(bar.value() + m_browser->cursorRect().top() - spaceAboveHeading);
}

void Manual::showChapter(const QString &name)
{
    for (int row = 0; row < m_chapters.size(); ++row) {
        if (m_chapters[row].name == name)
            m_contents->setCurrentRow(row);
    }
}

/// With its heading at the top, and the first word that was searched for in sight.
void Manual::showPassage(const Passage &passage)
{
    showChapter(passage.chapter);
    const QList<QTextBlock> headings = headingsOf(*m_browser->document());
    const auto heading = std::ranges::find(headings, passage.heading, &QTextBlock::text);
    if (heading == headings.end())
        return;
    scrollTo(*heading);
    if (const QStringList stems = stemsOf(m_search->text()); !stems.isEmpty())
        m_browser->find(stems.first());
}

void Manual::follow(const QUrl &link)
{
    if (link.scheme().startsWith("http")) {
        QDesktopServices::openUrl(link);
    } else if (link.scheme() == "example") {
        const Language *language = languageWithId(link.path().section('/', 0, 0).toStdString());
        emit exampleChosen(
            language,
            language->editing().examples().at(link.path().section('/', 1).toUInt()).program);
    } else {
        showChapter(link.path());
        if (link.hasFragment())
            m_browser->scrollToAnchor(link.fragment());
    }
}

void Manual::load()
{
    if (m_contents->currentRow() < 0)
        return;
    m_browser->setMarkdown(m_chapters[m_contents->currentRow()].markdown);
    m_browser->document()->setDocumentMargin(24);
    styleMarkdown(*m_browser->document(), palette());
    m_browser->verticalScrollBar()->setValue(0);
    highlightMatches();
}

void Manual::search()
{
    m_pauseInTyping.stop();
    const QStringList stems = stemsOf(m_search->text());
    m_contents->setVisible(stems.isEmpty());
    m_results->setVisible(!stems.isEmpty());
    m_results->clear();
    m_found =
        stems.isEmpty() ? QList<Passage>() : searchManual(m_chapters, stems).mid(0, mostResults);
    for (const Passage &passage : std::as_const(m_found)) {
        const QString title =
            std::ranges::find(m_chapters, passage.chapter, &ManualChapter::name)->title();
        new QTreeWidgetItem(m_results, {passage.heading + "\n    " + title});
    }
    m_results->setCurrentItem(m_results->topLevelItem(0));
    highlightMatches();
}

void Manual::highlightMatches()
{
    QTextCharFormat marked;
    marked.setBackground(QColor(0xE8, 0xB6, 0x4C, 120));
    QList<QTextEdit::ExtraSelection> matches;
    for (const QString &stem : stemsOf(m_search->text())) {
        for (QTextCursor at; matches.size() < mostHighlights &&
                             !(at = m_browser->document()->find(stem, at)).isNull();)
            matches.append({at, marked});
    }
    m_browser->setExtraSelections(matches);
}

} // namespace karakuri
