#include "app/panels/watches_panel.h"

#include "app/common/messages.h"
#include "app/panels/value_delegate.h"
#include "app/widgets/plain_text.h"
#include "editors/editor_colours.h"

#include <QAction>
#include <QHeaderView>
#include <QLayout>

namespace karakuri {

WatchesPanel::WatchesPanel(Session &session)
    : SessionPanel(session),
      m_table(addTable("watches", {tr("Expression"), tr("Value"), tr("Stop on change")},
                       tr("Type an expression below to watch its value.")))
{
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(Value, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(Stops, QHeaderView::ResizeToContents);
    m_table->setColumnWidth(Expression, 160);
    m_table->setItemDelegate(new ValueDelegate(
        Expression, m_table, [this](const QModelIndex &index, const QString &text) {
            replace(index.row(),
                    {text.trimmed(), this->session().watches()[index.row()].stopsOnChange});
        }));
    connect(m_table, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        replace(m_table->indexOfTopLevelItem(item),
                {item->text(Expression), item->checkState(Stops) == Qt::Checked});
    });

    QAction *remove = m_table->addAction(tr("Remove"), QKeySequence::Delete, this,
                                         [this] { replace(m_table->currentIndex().row(), {}); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *entry = new QLineEdit;
    entry->setObjectName("newWatch");
    entry->setPlaceholderText(tr("Add a watch"));
    layout()->addWidget(entry);
    connect(entry, &QLineEdit::returnPressed, this, [&session, entry] {
        if (!entry->text().trimmed().isEmpty())
            session.addWatch({entry->text().trimmed()});
        entry->clear();
    });
    connect(&session, &Session::watchesChanged, this, &WatchesPanel::refresh);
}

void WatchesPanel::refresh()
{
    const QSignalBlocker ownChanges(m_table);
    const QList<Watch> &watches = session().watches();
    const Machine *machine = session().machine();
    m_changes.begin(session());
    m_table->setRowCount(watches.size());
    for (int row = 0; row < watches.size(); ++row) {
        const QString &expression = watches[row].expression;
        const Result<Evaluation> value =
            machine ? machine->evaluate(expression.toStdString(), session().frame()) : Message();

        QTreeWidgetItem *item = m_table->topLevelItem(row);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(Expression, expression);
        item->setFont(Expression, codeFont());
        item->setText(Value, value ? toQString(value->text) : toQString(value.error()));
        item->setToolTip(Value, plainToolTip(item->text(Value)));
        item->setFont(Value, value ? codeFont() : font());
        item->setForeground(Value, value ? QBrush() : palette().placeholderText());
        item->setCheckState(Stops, watches[row].stopsOnChange ? Qt::Checked : Qt::Unchecked);
        markChanged(item, Value, m_changes.hasChanged(expression, item->text(Value)));
    }
}

void WatchesPanel::replace(int row, const Watch &watch)
{
    QList<Watch> watches = session().watches();
    if (row < 0 || row >= watches.size())
        return;
    if (watch.expression.isEmpty())
        watches.removeAt(row);
    else
        watches[row] = watch;
    session().setWatches(watches);
}

} // namespace karakuri
