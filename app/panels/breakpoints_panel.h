#pragma once

#include "app/panels/session_panel.h"

namespace karakuri {

class BreakpointList;
struct SourceBreakpoint;

class BreakpointsPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit BreakpointsPanel(Session &session);

private:
    enum Column { Line, Condition, Hits, Code };

    void refresh() override;
    const SourceBreakpoint *breakpointOf(const QTreeWidgetItem *item) const;

    BreakpointList &m_breakpoints;
    DataTable *m_table;
};

} // namespace karakuri
