#include "app/languages/pb/table_style.h"

#include <QTreeWidget>

namespace karakuri::pb {

QTreeWidget *createTable(const QString &name, const QStringList &columns)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(columns);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setFrameShape(QFrame::NoFrame);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    return table;
}

void fitColumns(QTreeWidget &table)
{
    const int em = table.fontMetrics().horizontalAdvance('M');
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, std::min(table.columnWidth(column) + em, 30 * em));
    }
}

QString signedSteps(int steps)
{
    return (steps > 0 ? "+" : steps < 0 ? "−" : "") + QString::number(std::abs(steps));
}

} // namespace karakuri::pb
