#include "app/languages/zrf/dialogs.h"

#include "app/documents/save_dialog.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace karakuri::zrf {

namespace {

QMessageBox *showBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                     QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(icon, QCoreApplication::applicationName(), text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

} // namespace

void warn(QWidget *parent, const QString &text)
{
    showBox(parent, QMessageBox::Warning, text, QMessageBox::Ok);
}

void confirm(QWidget *parent, const QString &question, const std::function<void()> &onYes)
{
    QMessageBox *box =
        showBox(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, onYes);
}

void chooseFile(QWidget *parent, QFileDialog::AcceptMode mode, const QString &title,
                const QStringList &filters, const QString &folder,
                const std::function<void(const QString &)> &onChosen)
{
    if (mode == QFileDialog::AcceptSave) {
        auto *dialog = new SaveDialog(parent, title, filters);
        if (!folder.isEmpty())
            dialog->setDirectory(folder);
        return dialog->ask(onChosen);
    }
    auto *dialog = new QFileDialog(parent, title, folder, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

} // namespace karakuri::zrf
