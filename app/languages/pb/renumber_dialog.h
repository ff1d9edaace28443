#pragma once

#include "runtimes/pb/golf/renumbering.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace karakuri {
class Document;
}

namespace karakuri::pb {

/// Shows what a renumbering would cost and which targets it cannot follow, before it is made.
class RenumberDialog : public QDialog {
    Q_OBJECT

public:
    RenumberDialog(Document &document, QWidget *parent);

    void accept() override;

private:
    Result<Renumbering> plan() const;
    void preview();

    Document &m_document;
    QComboBox *m_area;
    QSpinBox *m_first;
    QSpinBox *m_interval;
    QLabel *m_outcome;
    QListWidget *m_warnings;
    QDialogButtonBox *m_buttons;
};

} // namespace karakuri::pb
