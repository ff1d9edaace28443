#include "app/documents/save_dialog.h"

#include "app/documents/document.h"
#include "app/files/paths.h"

#include <QMessageBox>
#include <QRegularExpression>

#include <algorithm>

namespace karakuri {

namespace {

QList<Document *> documentsAround(const QWidget *widget)
{
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget->findChildren<Document *>();
}

} // namespace

SaveDialog::SaveDialog(QWidget *parent, const QString &title, const QStringList &filters)
    : QFileDialog(parent, title)
{
    Q_ASSERT(parent && !filters.isEmpty());
    setAcceptMode(AcceptSave);
    setNameFilters(filters);
    const auto followFilter = [this](const QString &filter) {
        if (const auto ending = QRegularExpression(R"(\*\.([\w.]+))").match(filter);
            ending.hasMatch())
            setDefaultSuffix(ending.captured(1));
    };
    followFilter(filters.first());
    connect(this, &QFileDialog::filterSelected, this, followFilter);
}

// The choice is judged after the dialog has closed, since a desktop's own cannot be held open.
QString SaveDialog::ask()
{
    while (exec() == Accepted) {
        QDialog *refusal = createRefusal();
        if (!refusal)
            return selectedFiles().constFirst();
        refusal->exec();
    }
    return {};
}

void SaveDialog::ask(const std::function<void(const QString &)> &onChosen)
{
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
    connect(this, &QDialog::accepted, this, [this, onChosen] {
        if (QDialog *refusal = createRefusal()) {
            connect(refusal, &QDialog::finished, this, &QDialog::open);
            return refusal->open();
        }
        deleteLater();
        onChosen(selectedFiles().constFirst());
    });
    open();
}

QString SaveDialog::objectionTo(const QString &path, const QWidget &withinWindow)
{
    const auto isThatFile = [&path](const QString &other) { return isSameFile(path, other); };
    const QString name = QFileInfo(path).fileName();
    for (const Document *document : documentsAround(&withinWindow)) {
        if (document->hasFile() && isThatFile(document->path()))
            return tr("That would replace the source %1. Choose another name.").arg(name);
        if (const QStringList inputs = document->inputFiles();
            std::any_of(inputs.begin(), inputs.end(), isThatFile)) {
            return tr("That would replace %1, which %2 is made from. Choose another name.")
                .arg(name, document->title());
        }
    }
    return {};
}

QDialog *SaveDialog::createRefusal()
{
    const QString path = selectedFiles().constFirst();
    const bool isAllowed = !m_allowed.isEmpty() && isSameFile(path, m_allowed);
    const QString objection = isAllowed ? QString() : objectionTo(path, *this);
    if (objection.isEmpty())
        return nullptr;
    auto *box = new QMessageBox(QMessageBox::Warning, windowTitle(), objection, QMessageBox::Ok,
                                parentWidget());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace karakuri
