#include "app/languages/zrf/dialogs.h"

#include "app/documents/save_dialog.h"

namespace karakuri::zrf {

void chooseFile(QWidget *parent, QFileDialog::AcceptMode mode, const QString &title,
                const QStringList &filters, const QString &folder,
                const std::function<void(const QString &)> &onChosen)
{
    if (mode == QFileDialog::AcceptSave) {
        auto *dialog = new SaveDialog(parent, title, filters, folder);
        return dialog->ask([onChosen](const QString &path) {
            onChosen(path);
            return QString();
        });
    }
    auto *dialog = new QFileDialog(parent, title, folder, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

} // namespace karakuri::zrf
