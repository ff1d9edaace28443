#include "app/window/retranslation.h"

#include "app/common/wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QPointer>
#include <QTabBar>
#include <QTableWidget>
#include <QTreeWidget>

#include <algorithm>
#include <array>
#include <optional>

namespace karakuri {

namespace {

/// An action derives its other texts from `text`, so that comes first.
constexpr std::array textProperties{
    "text",           "iconText",  "title",  "windowTitle",     "toolTip",
    "statusTip",      "whatsThis", "format", "placeholderText", "specialValueText",
    "accessibleName", "prefix",    "suffix", "informativeText", "accessibleDescription"};
constexpr std::array textRoles{Qt::DisplayRole, Qt::ToolTipRole};

/// Nothing if it reads the same as before, or is no text.
std::optional<QString> newWordsFor(const QVariant &value)
{
    if (value.typeId() != QMetaType::QString)
        return std::nullopt;
    const QString words = retranslated(value.toString());
    return words == value.toString() ? std::nullopt : std::optional(words);
}

void retranslateTabs(QTabBar &bar)
{
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (const std::optional<QString> words = newWordsFor(bar.tabText(tab)))
            bar.setTabText(tab, *words);
        if (const std::optional<QString> words = newWordsFor(bar.tabToolTip(tab)))
            bar.setTabToolTip(tab, *words);
    }
}

void retranslateHeadings(QAbstractItemModel &model, Qt::Orientation orientation)
{
    const int count = orientation == Qt::Horizontal ? model.columnCount() : model.rowCount();
    for (int section = 0; section < count; ++section) {
        for (const int role : textRoles) {
            if (const auto words = newWordsFor(model.headerData(section, orientation, role)))
                model.setHeaderData(section, orientation, *words, role);
        }
    }
}

void retranslateCells(QAbstractItemModel &model, int columns, const QModelIndex &parent = {})
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < columns; ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            for (const int role : textRoles) {
                if (const std::optional<QString> words = newWordsFor(cell.data(role)))
                    model.setData(cell, *words, role);
            }
        }
        retranslateCells(model, columns, model.index(row, 0, parent));
    }
}

/// Columns only grow, since the user may have chosen their widths.
void makeRoomInColumns(QTreeWidget &table)
{
    const QAbstractItemView &view = table;
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        const int heading = table.isHeaderHidden() ? 0 : table.header()->sectionSizeHint(column);
        const int wanted =
            std::min(std::max(heading, view.sizeHintForColumn(column)), table.width() / 3);
        if (!table.isColumnHidden(column) && wanted > table.columnWidth(column))
            table.setColumnWidth(column, wanted);
    }
}

/// Views of other models ask for their texts whenever they are painted.
void retranslateItems(QObject &object)
{
    // Their owners would take a change of an item for the user's edit.
    const QSignalBlocker notAnEdit(object);
    if (auto *box = qobject_cast<QComboBox *>(&object)) {
        retranslateCells(*box->model(), 1);
        // Nothing else makes it measure its entries again.
        QEvent remeasure(QEvent::StyleChange);
        QCoreApplication::sendEvent(box, &remeasure);
    } else if (auto *list = qobject_cast<QListWidget *>(&object)) {
        retranslateCells(*list->model(), 1);
    } else if (auto *grid = qobject_cast<QTableWidget *>(&object)) {
        retranslateCells(*grid->model(), grid->columnCount());
        retranslateHeadings(*grid->model(), Qt::Horizontal);
        retranslateHeadings(*grid->model(), Qt::Vertical);
    } else if (auto *table = qobject_cast<QTreeWidget *>(&object)) {
        retranslateCells(*table->model(), table->columnCount());
        retranslateHeadings(*table->model(), Qt::Horizontal);
        makeRoomInColumns(*table);
    }
}

} // namespace

void retranslateTree(QObject &root)
{
    for (const char *name : textProperties) {
        if (const std::optional<QString> words = newWordsFor(root.property(name)))
            root.setProperty(name, *words);
    }
    if (auto *bar = qobject_cast<QTabBar *>(&root))
        retranslateTabs(*bar);
    retranslateItems(root);

    // A widget may replace its parts when it is given another text.
    const QList<QPointer<QObject>> children(root.children().begin(), root.children().end());
    for (const QPointer<QObject> &child : children) {
        if (child)
            retranslateTree(*child);
    }
}

} // namespace karakuri
