#pragma once

#include "app/languages/gmc4/kit_view.h"

class QLabel;

namespace karakuri::gmc4 {

class NibbleGrid;
struct Kit;

/// The registers, the flag and all of memory.
class MemoryView : public KitView {
    Q_OBJECT

public:
    explicit MemoryView(Session &session);

private:
    void display(const KitMachine &machine) override;
    void displayRegisters(const Kit &kit);
    void displayCells(const KitMachine &machine);
    void displayLegend();

    NibbleGrid *m_registers;
    NibbleGrid *m_cells;
    QLabel *m_legend;
};

} // namespace karakuri::gmc4
