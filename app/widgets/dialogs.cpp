#include "app/widgets/dialogs.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>

namespace karakuri {

void warn(QWidget *parent, const QString &text)
{
    createMessageBox(parent, QMessageBox::Warning, text)->open();
}

void confirm(QWidget *parent, const QString &question, const std::function<void()> &onYes)
{
    QMessageBox *box = createMessageBox(parent, QMessageBox::Question, question,
                                        QMessageBox::Yes | QMessageBox::No);
    box->open();
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, onYes);
}

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const QString &folder, const std::function<void(const QString &)> &onChosen)
{
    auto *dialog = new QFileDialog(parent, title, folder, filters.join(";;"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    openAndDelete(dialog);
}

void openAndDelete(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QMessageBox *createMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                              QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(icon, "Karakuri", text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QDialogButtonBox *createButtonBox(QDialog *dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

QLabel *createPlainLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace karakuri
