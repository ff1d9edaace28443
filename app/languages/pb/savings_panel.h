#pragma once

#include "app/common/background_job.h"
#include "runtimes/pb/golf/suggestions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace karakuri {
class DataTable;
class Document;
} // namespace karakuri

namespace karakuri::pb {

/// The suggestions that save steps, each a click from being applied.
class SavingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SavingsPanel(Document &document);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void search();
    void list(const PbProgram &program, std::vector<Suggestion> suggestions);
    /// Null if there is none, or if the text has changed since the search.
    const Suggestion *chosen() const;
    void apply();

    Document &m_document;
    DataTable *m_table;
    QLabel *m_summary;
    QPushButton *m_apply;
    std::vector<Suggestion> m_suggestions;
    BackgroundJob m_search;
};

} // namespace karakuri::pb
