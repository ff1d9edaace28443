#pragma once

#include <QFileDialog>

#include <functional>

#include "app/widgets/dialogs.h"

/// Dialogs that return at once, so that a tab can close under them. Their texts are plain.
namespace karakuri::zrf {

/// A file to save is chosen with a SaveDialog.
void chooseFile(QWidget *parent, QFileDialog::AcceptMode mode, const QString &title,
                const QStringList &filters, const QString &folder,
                const std::function<void(const QString &)> &onChosen);

} // namespace karakuri::zrf
