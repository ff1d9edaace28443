#pragma once

#include "app/panels/session_panel.h"

namespace karakuri {

/// The latest things that the program has shown or sounded. Activating one goes to its step.
class OutputPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit OutputPanel(Session &session);

private:
    enum Column { Moment, Text };

    void refresh() override;

    DataTable *m_table;
};

} // namespace karakuri
