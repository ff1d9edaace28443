#include "app/panels/variables_panel.h"

#include "app/common/messages.h"
#include "app/panels/value_delegate.h"
#include "app/widgets/plain_text.h"
#include "editors/editor_colours.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace karakuri {

namespace {
constexpr std::size_t mostRows = 2000;
} // namespace

VariablesPanel::VariablesPanel(Session &session)
    : SessionPanel(session), m_table(addTable("variables", {tr("Name"), tr("Value"), tr("Notes")},
                                              tr("Variables appear here as the program runs.")))
{
    m_table->setIndentation(14);
    m_table->setColumnWidth(Name, 96);
    m_table->setColumnWidth(Value, 160);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->setItemDelegate(new ValueDelegate(
        Value, m_table, [&session](const QModelIndex &index, const QString &text) {
            session.assign(index.siblingAtColumn(Name).data().toString(), text);
        }));
    connect(m_table, &QTreeWidget::itemExpanded, this, &VariablesPanel::refresh);
    connect(m_table, &QWidget::customContextMenuRequested, this, &VariablesPanel::showMenu);
}

void VariablesPanel::refresh()
{
    const Machine *machine = session().machine();
    m_changes.begin(session());
    fill(m_table->invisibleRootItem(),
         machine ? machine->variables(session().frame()) : std::vector<Variable>(), {});
    // The column only grows, so that values do not shift from one step to the next.
    const int names = static_cast<QAbstractItemView *>(m_table)->sizeHintForColumn(Name);
    m_table->setColumnWidth(Name,
                            std::max(m_table->columnWidth(Name), std::min(names + 8, width() / 2)));
}

void VariablesPanel::fill(QTreeWidgetItem *parent, const std::vector<Variable> &variables,
                          const QString &path)
{
    const QFont font = codeFont();
    QHash<QString, int> namesakes;
    m_table->setRowCount(std::min(variables.size(), mostRows), parent);
    for (int row = 0; row < parent->childCount(); ++row) {
        const Variable &variable = variables[row];
        const QString name = toQString(variable.name);
        const QString value = toQString(variable.value);
        const QString key = path + '/' + name + QString::number(namesakes[name]++);

        QTreeWidgetItem *item = parent->child(row);
        item->setText(Name, name);
        item->setText(Value, value);
        item->setText(Detail, toQString(variable.detail));
        item->setForeground(Detail, palette().placeholderText());
        for (const Column column : {Name, Value})
            item->setFont(column, font);
        for (const Column column : {Value, Detail})
            item->setToolTip(column, plainToolTip(item->text(column)));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, variable.isEditable));
        markChanged(item, Value, m_changes.hasChanged(key, value));

        const bool hasParts = !variable.handle.empty();
        if (hasParts)
            m_table->setRootIsDecorated(true);
        item->setChildIndicatorPolicy(hasParts ? QTreeWidgetItem::ShowIndicator
                                               : QTreeWidgetItem::DontShowIndicator);
        if (hasParts && item->isExpanded())
            fill(item, session().machine()->parts(variable.handle), key);
        else
            m_table->setRowCount(0, item);
    }
}

void VariablesPanel::showMenu(const QPoint &position)
{
    const QTreeWidgetItem *item = m_table->itemAt(position);
    if (!item)
        return;
    const QString name = item->text(Name);

    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (session().machine()->evaluate(name.toStdString(), session().frame())) {
        menu->addAction(tr("What Caused This?"), this, [this, name] { session().showCause(name); })
            ->setEnabled(session().state() != Session::State::Ready);
        menu->addAction(tr("Add Watch"), this, [this, name] { session().addWatch({name}); });
        menu->addAction(tr("Stop When It Changes"), this, [this, name] {
            session().addWatch({name, true});
        });
    }
    menu->addAction(tr("Copy Value"), this,
                    [value = item->text(Value)] { QApplication::clipboard()->setText(value); });
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

} // namespace karakuri
