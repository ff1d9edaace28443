#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace karakuri {
class Document;
}

namespace karakuri::pb {

/// Edits the # lines that say which machine a program needs and how to prepare it.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    SetupDialog(Document &document, QWidget *parent);

    void accept() override;

private:
    void load();

    Document &m_document;
    QComboBox *m_model;
    QComboBox *m_steps;
    QSpinBox *m_extraCells;
    QLineEdit *m_start;
    QPlainTextEdit *m_presets;
};

} // namespace karakuri::pb
