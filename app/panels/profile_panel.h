#pragma once

#include "app/panels/session_panel.h"

class QComboBox;
class QLabel;

namespace karakuri {

struct ProfileEntry;

/// How often each part of the program has run. While it shows, so does the editor's heat margin.
class ProfilePanel : public SessionPanel {
    Q_OBJECT

public:
    explicit ProfilePanel(Session &session);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Column { Line, Runs, Steps, Coverage, Name };

    void refresh() override;
    void showHeat(const std::vector<ProfileEntry> &lines);
    void showTable(const std::vector<ProfileEntry> &entries);

    QComboBox *m_grouping;
    QLabel *m_coverage;
    DataTable *m_table = nullptr;
};

} // namespace karakuri
