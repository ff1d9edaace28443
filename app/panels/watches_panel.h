#pragma once

#include "app/panels/change_tracker.h"
#include "app/panels/session_panel.h"

namespace karakuri {

/// Expressions to keep an eye on. Ticking one makes it a watchpoint.
class WatchesPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit WatchesPanel(Session &session);

private:
    enum Column { Expression, Value, Stops };

    void refresh() override;
    /// An empty expression removes the row.
    void replace(int row, const Watch &watch);

    DataTable *m_table;
    ChangeTracker m_changes;
};

} // namespace karakuri
