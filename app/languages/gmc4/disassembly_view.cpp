#include "app/languages/gmc4/disassembly_view.h"

#include "app/documents/document.h"
#include "app/documents/session.h"
#include "editors/editor_colours.h"
#include "runtimes/gmc4/machine/kit_machine.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <QBoxLayout>

namespace karakuri::gmc4 {

DisassemblyView::DisassemblyView(Session &session)
    : KitView(session),
      m_list(
          new DataTable("disassembly", {tr("Address"), tr("Code"), tr("Instruction"), tr("Label")}))
{
    m_list->setFont(codeFont());
    m_list->setColumnWidth(2, 130);
    connect(m_list, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) { revealSourceOf(index.row()); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void DisassemblyView::display(const KitMachine &machine)
{
    const Assembly &assembly = machine.program().assembly();
    m_lines = liveCode(machine.kit(), assembly);
    m_list->setRowCount(m_lines.size());

    const EditorColours colours(palette());
    QColor highlight = colours.execution();
    highlight.setAlpha(110);
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        const CodeLine &line = m_lines[row];
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        const bool isNext = line.address == wrapped(machine.kit().pc);
        const std::array texts = {hexAddress(line.address), line.code, line.text,
                                  assembly.labels[line.address]};
        for (int column = 0; column < std::ssize(texts); ++column) {
            item->setText(column, QString::fromStdString(texts[column]));
            item->setBackground(column, isNext ? QBrush(highlight) : QBrush());
            item->setForeground(column, line.isChanged ? QBrush(colours.error()) : QBrush());
            item->setToolTip(column, line.isChanged ? tr("This differs from what was assembled")
                                                    : QString());
        }
        if (isNext && session().state() != Session::State::Running)
            m_list->scrollToItem(item);
    }
}

void DisassemblyView::revealSourceOf(int row)
{
    const Assembly &assembly = kitMachineOf(session())->program().assembly();
    const Address address = m_lines[row].address;
    if (assembly.image[address] && !session().isStale())
        session().document().reveal(assembly.rangeOfInstruction(address));
}

} // namespace karakuri::gmc4
