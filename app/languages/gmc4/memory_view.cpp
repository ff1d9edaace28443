#include "app/languages/gmc4/memory_view.h"

#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/languages/gmc4/nibble_grid.h"
#include "editors/editor_colours.h"
#include "runtimes/gmc4/machine/inspection.h"
#include "runtimes/gmc4/machine/kit_machine.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace karakuri::gmc4 {

namespace {

constexpr int cellsInRow = 16;
constexpr int flagColumn = registers.size();
constexpr std::size_t writesMarked = 3;

struct Marks {
    explicit Marks(const QPalette &palette)
    {
        const EditorColours colours(palette);
        pc = colours.execution();
        pc.setAlpha(120);
        cellAtY = palette.highlight().color();
        cellAtY.setAlpha(80);
        written = colours.error();
        unused = colours.marginInk();
    }

    QColor pc;
    QColor cellAtY;
    QColor written;
    QColor unused;
};

/// The oldest of the latest few writes to memory.
Step oldestMarkedWrite(const Kit &kit)
{
    std::array<Step, writesMarked> latest{};
    const auto &writes = kit.written.cells;
    std::partial_sort_copy(writes.begin(), writes.begin() + loadableCells, latest.begin(),
                           latest.end(), std::greater());
    return std::max<Step>(latest.back(), 1);
}

NibbleGrid *makeRegisterGrid(const QStringList &readings, const QString &flagTitle,
                             Session &session)
{
    QStringList names;
    for (const Register &each : registers)
        names.append(QString::fromUtf8(each.name));
    auto *grid = new NibbleGrid(readings, names + QStringList{flagTitle}, session);
    grid->setObjectName("registers");
    for (int row = 0; row < grid->rowCount(); ++row) {
        for (int column = 0; column < grid->columnCount(); ++column)
            grid->setSubject(row, column, names.value(column, "flag"));
    }
    grid->setSpan(0, flagColumn, grid->rowCount(), 1);
    return grid;
}

NibbleGrid *makeCellGrid(Session &session)
{
    QStringList rows;
    QStringList columns;
    for (int address = 0; address < loadableCells; address += cellsInRow)
        rows.append(QString::fromStdString(hexAddress(address)));
    for (int column = 0; column < cellsInRow; ++column)
        columns.append(QString::fromStdString(hexDigit(column)));
    auto *grid = new NibbleGrid(rows, columns, session);
    grid->setObjectName("cells");
    for (const Address address : loadableAddresses)
        grid->setSubject(address / cellsInRow, address % cellsInRow,
                         QString::fromStdString(cellName(address)));
    return grid;
}

} // namespace

MemoryView::MemoryView(Session &session)
    : KitView(session),
      m_registers(makeRegisterGrid({tr("hex"), tr("signed"), tr("binary")}, tr("flag"), session)),
      m_cells(makeCellGrid(session)), m_legend(new QLabel)
{
    m_legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(3);
    layout->addWidget(m_registers, 3);
    layout->addWidget(m_cells, 5);
    layout->addWidget(m_legend);
    layout->addStretch();
}

void MemoryView::display(const KitMachine &machine)
{
    displayRegisters(machine.kit());
    displayCells(machine);
    displayLegend();
}

void MemoryView::displayRegisters(const Kit &kit)
{
    const Scene scene = session().scene();
    const QColor justWritten = Marks(palette()).written;
    for (int column = 0; column < flagColumn; ++column) {
        const Address address = registers[column].address;
        const Nibble value = kit.memory[address];
        const bool isFresh =
            !scene.isRunning && kit.written.cells[address] >= std::max<Step>(scene.step, 1);
        const QColor ink = isFresh ? justWritten : QColor();
        m_registers->display(0, column, QString::fromStdString(hexDigit(value)), {{}, ink, true});
        m_registers->display(1, column, QString::number(signedValue(value)), {{}, ink});
        m_registers->display(2, column, QString::fromStdString(binaryDigits(value, 4)), {{}, ink});
    }
    m_registers->display(0, flagColumn, kit.flag ? "1" : "0", {.isBold = true});
}

void MemoryView::displayCells(const KitMachine &machine)
{
    const Kit &kit = machine.kit();
    const Marks marks(palette());
    const Step oldestWrite = oldestMarkedWrite(kit);
    const Address pc = kit.mode == Mode::Monitor ? kit.pc : wrapped(kit.pc);
    for (const Address address : loadableAddresses) {
        NibbleGrid::Look look;
        if (address == pc)
            look.paper = marks.pc;
        else if (address == kit.cellAtY())
            look.paper = marks.cellAtY;
        look.isBold = kit.written.cells[address] >= oldestWrite;
        if (look.isBold)
            look.ink = marks.written;
        else if (kit.written.cells[address] == 0 &&
                 machine.program().assembly().image[address] != kit.memory[address])
            look.ink = marks.unused;
        m_cells->display(address / cellsInRow, address % cellsInRow,
                         QString::fromStdString(hexDigit(kit.memory[address])), look);
    }
}

void MemoryView::displayLegend()
{
    const Marks marks(palette());
    const auto swatch = [](const QColor &colour, const QString &meaning) {
        return filled("<span style='color:%1'>■</span> %2", colour.name(), meaning);
    };
    const QStringList entries = {swatch(marks.pc, tr("PC")),
                                 swatch(marks.cellAtY, tr("the cell at Y")),
                                 swatch(marks.written, tr("latest writes"))};
    m_legend->setText(concatenated(entries, "&nbsp;&nbsp; "));
}

} // namespace karakuri::gmc4
