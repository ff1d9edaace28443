#include "app/navigation/outline.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/widgets/plain_text.h"

#include <QHeaderView>

namespace karakuri {

namespace {

const Symbol &symbolOfRow(const QTreeWidgetItem &row, const Document &document)
{
    return document.compilation()->symbols[row.data(0, Qt::UserRole).toUInt()];
}

} // namespace

Outline::Outline(Document &document)
    : DataTable("outline", {{}, {}}, tr("The source defines no names.")), m_document(document)
{
    setAccessibleName(tr("Outline"));
    setIndentation(12);
    setHeaderHidden(true);
    header()->setMinimumSectionSize(0);
    setColumnWidth(1, 0); // so that it takes what is left, and no more
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::compiled, this, &Outline::list);
    connect(&document, &Document::caretMoved, this, &Outline::followCaret);
    connect(this, &QTreeWidget::itemClicked, this, &Outline::goTo);
    connect(this, &QTreeWidget::itemActivated, this, &Outline::goTo);
}

QSize Outline::sizeHint() const
{
    return {fontMetrics().horizontalAdvance('M') * 16, 0};
}

void Outline::showEvent(QShowEvent * /*event*/)
{
    list();
}

void Outline::list()
{
    clear();
    m_rows.clear();
    if (!isVisible() || !m_document.compilation())
        return;

    const std::vector<Symbol> &symbols = m_document.compilation()->symbols;
    std::multimap<Offset, unsigned> inOrder;
    for (unsigned index = 0; index < symbols.size(); ++index) {
        if (symbols[index].nameRange.file == 0)
            inOrder.emplace(symbols[index].extent.begin, index);
    }
    for (const auto &[begin, index] : inOrder) {
        QTreeWidgetItem *parent = m_rows.isEmpty() ? nullptr : m_rows.last();
        while (parent && !symbolOfRow(*parent, m_document).extent.contains(begin))
            parent = parent->parent();
        const QString name = toQString(symbols[index].name);
        const QString detail = toQString(symbols[index].detail);
        const bool isSignature = detail.startsWith(name + '[');
        auto *row = new QTreeWidgetItem(parent ? parent : invisibleRootItem(),
                                        {name, isSignature ? detail.mid(name.size()) : detail});
        row->setData(0, Qt::UserRole, index);
        row->setForeground(1, palette().placeholderText());
        for (const int column : {0, 1})
            row->setToolTip(column, plainToolTip(detail));
        m_rows << row;
    }
    expandAll();
    fitColumns();
    followCaret();
}

void Outline::followCaret()
{
    const Offset caret =
        m_document.edits().toPast(m_document.caret(), m_document.compiledRevision());
    const auto found =
        std::find_if(m_rows.rbegin(), m_rows.rend(), [&](const QTreeWidgetItem *row) {
            const SourceRange extent = symbolOfRow(*row, m_document).extent;
            return extent.begin <= caret && caret <= extent.end;
        });
    setCurrentItem(found == m_rows.rend() ? nullptr : *found);
}

void Outline::goTo(const QTreeWidgetItem *row)
{
    m_document.reveal(m_document.edits().toPresent(symbolOfRow(*row, m_document).nameRange,
                                                   m_document.compiledRevision()));
}

} // namespace karakuri
