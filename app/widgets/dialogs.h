#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

#include <functional>

class QLabel;

/// Those that open a dialog return at once, so that a tab can close under it. Texts are never read
/// as HTML, since they may quote the user's.
namespace karakuri {

void warn(QWidget *parent, const QString &text);
void confirm(QWidget *parent, const QString &question, const std::function<void()> &onYes);
void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const QString &folder, const std::function<void(const QString &)> &onChosen);
/// The dialog deletes itself when it closes.
void openAndDelete(QDialog *dialog);

/// For a caller that must know when it is answered. It deletes itself when it closes.
QMessageBox *createMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                              QMessageBox::StandardButtons buttons = QMessageBox::Ok);
/// They accept or reject the dialog.
QDialogButtonBox *createButtonBox(
    QDialog *dialog,
    QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
/// Its lines wrap.
QLabel *createPlainLabel(const QString &text = {});

} // namespace karakuri
