#pragma once

#include "app/panels/change_tracker.h"
#include "app/panels/session_panel.h"

namespace karakuri {

/// The variables of the chosen frame, as a tree whose values can be edited.
class VariablesPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit VariablesPanel(Session &session);

private:
    enum Column { Name, Value, Detail };

    void refresh() override;
    void fill(QTreeWidgetItem *parent, const std::vector<Variable> &variables, const QString &path);
    void showMenu(const QPoint &position);

    DataTable *m_table;
    ChangeTracker m_changes;
};

} // namespace karakuri
