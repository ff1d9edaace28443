#pragma once

#include "app/languages/gmc4/kit_view.h"
#include "app/widgets/data_table.h"
#include "runtimes/gmc4/machine/live_code.h"

namespace karakuri::gmc4 {

/// A disassembly of memory as it is now, which differs from the source once code is rewritten.
class DisassemblyView : public KitView {
    Q_OBJECT

public:
    explicit DisassemblyView(Session &session);

private:
    void display(const KitMachine &machine) override;
    void revealSourceOf(int row);

    DataTable *m_list;
    std::vector<CodeLine> m_lines;
};

} // namespace karakuri::gmc4
