#include "app/languages/zrf/dialogs.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QRegularExpression>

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
    auto *dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                        : QFileDialog::AnyFile);
    dialog->setNameFilters(filters);
    const auto followFilter = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    followFilter(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

} // namespace karakuri::zrf
