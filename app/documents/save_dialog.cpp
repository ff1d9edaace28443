#include "app/documents/save_dialog.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/files/disk.h"
#include "app/files/paths.h"
#include "app/files/zip.h"
#include "app/widgets/dialogs.h"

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

/// One who saves beside a source will want the next export beside its own source.
void rememberFolder(const QString &path, const QWidget &withinWindow)
{
    const QDir folder = QFileInfo(path).dir();
    const auto liesThere = [&folder](const Document *document) {
        return document->hasFile() && QFileInfo(document->path()).dir() == folder;
    };
    if (std::ranges::any_of(documentsAround(&withinWindow), liesThere))
        stored::exportFolder.remove();
    else
        stored::exportFolder.write(folder.absolutePath());
}

/// A dialog cannot go into a zip, so it suggests the same name beside that.
QString outsideZips(const QString &suggestion)
{
    const std::optional<ZipMember> member = zipMemberAt(suggestion + '/');
    if (!member)
        return suggestion;
    const QFileInfo file(member->name.chopped(member->name.isEmpty() ? 0 : 1));
    return QFileInfo(member->zip).dir().filePath(file.suffix().isEmpty() ? "" : file.fileName());
}

} // namespace

SaveDialog::SaveDialog(QWidget *parent, const QString &title, const QStringList &filters,
                       const QString &suggestion)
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
    if (const QString path = outsideZips(suggestion); QFileInfo(path).isDir())
        setDirectory(path);
    else
        selectFile(path);
}

// The choice is judged after the dialog has closed, since a desktop's own cannot be held open.
QString SaveDialog::ask()
{
    while (exec() == Accepted) {
        const QString objection = objectionToChoice();
        if (objection.isEmpty())
            return selectedFiles().constFirst();
        createMessageBox(parentWidget(), QMessageBox::Warning, objection)->exec();
    }
    return {};
}

void SaveDialog::ask(const std::function<QString(const QString &)> &write)
{
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
    connect(this, &QDialog::accepted, this, [this, write] {
        QString problem = objectionToChoice();
        if (problem.isEmpty())
            problem = write(selectedFiles().constFirst());
        if (problem.isEmpty()) {
            rememberFolder(selectedFiles().constFirst(), *this);
            return deleteLater();
        }
        QDialog *warning = createMessageBox(parentWidget(), QMessageBox::Warning, problem);
        connect(warning, &QDialog::finished, this, &QDialog::open);
        warning->open();
    });
    open();
}

QString SaveDialog::objectionTo(const QString &path, const QWidget &withinWindow)
{
    const auto isThatFile = [&path](const QString &other) { return isSameFile(path, other); };
    const QString name = QFileInfo(path).fileName();
    for (const Document *document : documentsAround(&withinWindow)) {
        if (document->hasFile() && isThatFile(document->path()))
            return filled(tr("That would replace the source %1. Choose another name."), name);
        if (const QStringList inputs = document->inputFiles();
            std::any_of(inputs.begin(), inputs.end(), isThatFile)) {
            return filled(tr("That would replace %1, which %2 is made from. Choose another name."),
                          name, document->title());
        }
    }
    return {};
}

QString SaveDialog::objectionToChoice() const
{
    const QString path = selectedFiles().constFirst();
    const bool isAllowed = !zipMemberAt(m_allowed) && isSameFile(path, m_allowed);
    return isAllowed ? QString() : objectionTo(path, *this);
}

void saveFile(QWidget *parent, const QString &title, const QStringList &filters,
              const QString &suggestion, const std::function<QByteArray(const QString &)> &content,
              const std::function<void()> &onSaved)
{
    auto *dialog = new SaveDialog(parent, title, filters, suggestion);
    dialog->ask([content, onSaved](const QString &path) {
        const QByteArray bytes = content(QFileInfo(path).suffix().toLower());
        if (const std::optional<Message> fault = writeFileAtomically(path, bytes))
            return describeFailedSave(path, *fault);
        if (onSaved)
            onSaved();
        return QString();
    });
}

QString describeFailedSave(const QString &path, const Message &reason)
{
    return filled(SaveDialog::tr("Could not save %1: %2"), path, toQString(reason));
}

} // namespace karakuri
