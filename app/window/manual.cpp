#include "app/window/manual.h"

#include "app/files/disk.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace karakuri {
namespace {

constexpr auto manualFolder = ":/docs/";
constexpr int fileRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

QString readPage(const QString &page)
{
    return *readFile(manualFolder + page);
}

/// The start page, and then the others in the order in which it links to them.
QStringList pagesInOrder()
{
    QStringList pages{"README.md"};
    for (const auto &link :
         QRegularExpression(R"(\]\(([\w-]+\.md))").globalMatch(readPage(pages[0])))
        pages << link.captured(1);
    pages << QDir(manualFolder).entryList();
    pages.removeDuplicates();
    return pages;
}

/// The anchor that GitHub gives a heading, which is what the pages link to.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\p{L}\p{N} _-])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void styleTable(QTextTable &table, const QBrush &ink)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(5);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int i = 0; i < table.rows() * table.columns(); ++i) {
        QTextTableCell cell = table.cellAt(i / table.columns(), i % table.columns());
        QTextTableCellFormat rule = cell.format().toTableCellFormat();
        rule.setBottomBorder(1);
        rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        rule.setBottomBorderBrush(ink);
        cell.setFormat(rule);
    }
}

/// Qt's Markdown has no space between its blocks, and no anchors on its headings.
void styleMarkdown(QTextDocument &document, const QPalette &palette)
{
    QColor wash = palette.text().color();
    wash.setAlpha(16);
    QTextCursor batch(&document);
    batch.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(wash);
        } else if (!cursor.currentTable()) {
            format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, palette.mid());
    }
    batch.endEditBlock();
}

} // namespace

Manual::Manual(QWidget *parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_contents(new QListWidget),
      m_browser(new QTextBrowser)
{
    setWindowTitle(tr("Karakuri Manual"));
    resize(1040, 720);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_contents->setSpacing(2);
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_browser->setOpenLinks(false);
    for (const QString &page : pagesInOrder()) {
        const QString text = readPage(page);
        auto *item = new QListWidgetItem(text.section('\n', 0, 0).mid(2).remove('`'), m_contents);
        item->setData(fileRole, page);
        item->setData(textRole, text);
    }

    auto *side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_contents);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(side, 1);
    layout->addWidget(m_browser, 3);

    connect(m_contents, &QListWidget::currentItemChanged, this, [this](QListWidgetItem *item) {
        if (item)
            load(item->data(fileRole).toString());
    });
    connect(m_browser, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_search, &QLineEdit::textChanged, this, &Manual::filterPages);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_browser->find(m_search->text()))
            highlightMatches();
    });
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    m_contents->setCurrentRow(0);
}

void Manual::showPage(const QString &link)
{
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(fileRole) == link.section('#', 0, 0))
            m_contents->setCurrentRow(row);
    }
    if (link.contains('#'))
        m_browser->scrollToAnchor(link.section('#', 1));
}

void Manual::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_page.isEmpty())
        load(m_page);
    QWidget::changeEvent(event);
}

void Manual::follow(const QUrl &link)
{
    if (link.scheme().startsWith("http"))
        QDesktopServices::openUrl(link);
    else
        showPage(link.toString());
}

void Manual::load(const QString &page)
{
    m_page = page;
    m_browser->setMarkdown(readPage(page));
    m_browser->document()->setDocumentMargin(24);
    styleMarkdown(*m_browser->document(), palette());
    m_browser->verticalScrollBar()->setValue(0);
    highlightMatches();
}

void Manual::filterPages()
{
    QListWidgetItem *first = nullptr;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_contents->item(row);
        const QString text = item->data(textRole).toString();
        item->setHidden(!text.contains(m_search->text(), Qt::CaseInsensitive));
        if (!item->isHidden())
            first = item;
    }
    if (first && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
        m_contents->setCurrentItem(first);
    highlightMatches();
}

/// Also goes to the first of them.
void Manual::highlightMatches()
{
    QTextCharFormat marked;
    marked.setBackground(QColor(0xE8, 0xB6, 0x4C, 120));
    QList<QTextEdit::ExtraSelection> matches;
    for (QTextCursor at; !(at = m_browser->document()->find(m_search->text(), at)).isNull();)
        matches.append({at, marked});
    m_browser->setExtraSelections(matches);
    if (!matches.isEmpty())
        m_browser->setTextCursor(matches.first().cursor);
}

} // namespace karakuri
