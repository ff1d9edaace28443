#pragma once

#include "app/languages/zrf/lab/lab_run.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

/// Asks what to try, and how thoroughly.
class LabForm : public QWidget {
    Q_OBJECT

public:
    explicit LabForm(const Document &document);

    /// With the document's text as it now stands, or else the reason why there is none.
    Result<Experiment, QString> experiment() const;

private:
    enum class Mode { Single, Comparison, Sweep };

    QSpinBox *addNumber(const char *name, const QString &label, int least, int most, int value);
    void followRules();
    void listSeats();
    void suggestRange();
    void showSweep();
    Result<std::vector<Candidate>, QString> candidates() const;

    const Document &m_document;
    std::shared_ptr<const Rules> m_rules;
    QFormLayout *m_form;
    QComboBox *m_mode;
    QComboBox *m_parameter;
    QSpinBox *m_from = nullptr;
    QSpinBox *m_to = nullptr;
    QSpinBox *m_step = nullptr;
    std::vector<QComboBox *> m_seats;
    QCheckBox *m_swap;
    QCheckBox *m_learns;
    QSpinBox *m_games = nullptr;
    QSpinBox *m_nodes = nullptr;
    QSpinBox *m_maxPlies = nullptr;
    QSpinBox *m_seed = nullptr;
};

} // namespace karakuri::zrf
