#pragma once

#include "app/documents/edit_log.h"
#include "app/panels/session_panel.h"
#include "runtimes/core/language/compilation.h"

namespace karakuri {

/// The document's diagnostics, after the error that ended the run if there is one.
class ProblemsPanel : public SessionPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session &session);

signals:
    /// Of errors and warnings.
    void countChanged(int count);

private:
    enum Column { Text, Remedy, Line };

    struct Place {
        SourceRange range;
        std::shared_ptr<const Compilation> compilation;
        Revision revision = 0;
    };

    void refresh() override {}
    void list();
    void add(const Diagnostic &diagnostic, const std::shared_ptr<const Compilation> &compilation,
             Revision revision);
    void fillRow(QTreeWidgetItem *item, const Message &message, const Place &place);
    void goTo(const QTreeWidgetItem *item);

    DataTable *m_table;
    std::vector<Place> m_places;
    bool m_showsFailure = false;
};

} // namespace karakuri
