#pragma once

#include "runtimes/lisp/syntax/script.h"

#include <QDialog>

class QComboBox;

namespace karakuri::lisp {

/// Asks what to evaluate once a file's definitions are read. It offers the functions that no other
/// calls, and says what is wrong with a form while it is typed.
class StartFormDialog : public QDialog {
    Q_OBJECT

public:
    StartFormDialog(const Script &script, const QString &current, QWidget *parent);

    /// Empty for none.
    QString form() const;

private:
    QComboBox *m_form;
};

} // namespace karakuri::lisp
