#include "app/widgets/data_table.h"

#include "app/common/wording.h"

#include <QHeaderView>
#include <QPainter>

namespace karakuri {

DataTable::DataTable(const QString &name, const QStringList &headings, const QString &textWhenEmpty)
    : m_textWhenEmpty(textWhenEmpty)
{
    setObjectName(name);
    setHeaderLabels(headings);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
}

void DataTable::setRowCount(std::size_t count, QTreeWidgetItem *parent)
{
    if (!parent)
        parent = invisibleRootItem();
    while (parent->childCount() > static_cast<int>(count))
        delete parent->child(parent->childCount() - 1);
    while (parent->childCount() < static_cast<int>(count))
        parent->addChild(new QTreeWidgetItem);
}

void DataTable::fitColumns()
{
    const int em = fontMetrics().horizontalAdvance('M');
    for (int column = 0; column + 1 < columnCount(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + em, 30 * em));
    }
}

void DataTable::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     retranslated(m_textWhenEmpty));
}

} // namespace karakuri
