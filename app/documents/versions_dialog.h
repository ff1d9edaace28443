#pragma once

#include <QDialog>

namespace karakuri {

/// Shows the editor's text beside what another program has put in its file, and asks which counts.
class VersionsDialog : public QDialog {
    Q_OBJECT

public:
    /// What exec() gives.
    enum Answer { Cancel = Rejected, Mine, Theirs };

    /// `isSaving`: choosing the editor's text writes it at once.
    VersionsDialog(const QString &title, const QString &mine, const QString &theirs, bool isSaving,
                   QWidget *parent);
};

} // namespace karakuri
