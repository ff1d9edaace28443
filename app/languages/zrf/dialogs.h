#pragma once

#include <QFileDialog>
#include <QMessageBox>

#include <functional>

/// Dialogs that return at once, so that a tab can close under them. Their texts are plain.
namespace karakuri::zrf {

void warn(QWidget *parent, const QString &text);
void confirm(QWidget *parent, const QString &question, const std::function<void()> &onYes);

/// A file to save is chosen with a SaveDialog.
void chooseFile(QWidget *parent, QFileDialog::AcceptMode mode, const QString &title,
                const QStringList &filters, const QString &folder,
                const std::function<void(const QString &)> &onChosen);

} // namespace karakuri::zrf
