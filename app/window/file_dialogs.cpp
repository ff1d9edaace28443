#include "app/window/file_dialogs.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/disk_watcher.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/files/paths.h"
#include "app/files/zip.h"
#include "app/languages/registry/modules.h"
#include "app/widgets/dialogs.h"
#include "app/window/language_dialog.h"
#include "app/window/page.h"
#include "app/window/saved_state.h"
#include "app/window/workspace.h"

#include <QAbstractButton>

namespace karakuri {

namespace {

QString patternsOf(const Language &language)
{
    QString patterns;
    for (const std::string &ending : language.info().endings)
        patterns += "*." + toQString(ending) + ' ';
    return patterns.trimmed();
}

QString filterOf(const Language &language)
{
    return toQString(language.info().title) + " (" + patternsOf(language) + ')';
}

QString lastFolder()
{
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(fileOnDisk(recent.first())).path();
}

} // namespace

void FileDialogs::create(Workspace &workspace)
{
    LanguageDialog dialog(tr("New Program"), tr("Choose a language:"), &workspace);
    dialog.offerStarter();
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.wantsWizard())
        createByWizard(workspace, dialog.module());
    else
        workspace.addNew(dialog.module(), dialog.wantsStarter());
}

void FileDialogs::createByWizard(Workspace &workspace, const LanguageModule &module)
{
    if (const std::optional<std::string> text = module.wizard->ask(&workspace)) {
        const QString ending = toQString(module.language.info().endings.front());
        workspace.addUntitled(module.language, tr("untitled") + '.' + ending, *text)->run();
    }
}

void FileDialogs::open(Workspace &workspace)
{
    QStringList patterns;
    QStringList filters;
    for (const LanguageModule *module : allModules()) {
        patterns << patternsOf(module->language);
        for (const QString &ending : module->recordEndings)
            patterns << "*." + ending;
        filters << filterOf(module->language);
    }
    filters.prepend(tr("Programs") + " (" + patterns.join(' ') + " *.zip *.html *.wav *.txt)");
    filters.append(tr("All files") + " (*)");
    for (const QString &path :
         QFileDialog::getOpenFileNames(&workspace, tr("Open"), lastFolder(), filters.join(";;")))
        workspace.open(path);
}

bool FileDialogs::save(Page &page)
{
    return page.document().hasFile() ? write(page, page.document().path()) : saveAs(page);
}

bool FileDialogs::saveAs(Page &page)
{
    const Document &document = page.document();
    SaveDialog dialog(
        &page, tr("Save As"), {filterOf(document.language()), tr("All files") + " (*)"},
        document.hasFile() ? document.path() : QDir(lastFolder()).filePath(document.title()));
    dialog.allow(document.path());
    const QString path = dialog.ask();
    return !path.isEmpty() && write(page, path);
}

bool FileDialogs::mayClose(Page &page)
{
    QMessageBox *question =
        createMessageBox(&page, QMessageBox::Question,
                         filled(tr("Save the changes to %1?"), page.document().title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->setWindowTitle(tr("Unsaved Changes"));
    const int answer = question->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

bool FileDialogs::write(Page &page, const QString &path)
{
    Document &document = page.document();
    if (isSameFile(path, document.path()) && !page.diskWatcher().mayOverwrite())
        return false;
    if (!ensureSavableEncoding(page))
        return false;
    const std::optional<Message> fault = document.saveAs(path);
    if (fault)
        warn(&page, describeFailedSave(path, *fault));
    return !fault;
}

/// Offers UTF-8 if the document's encoding would lose a character.
bool FileDialogs::ensureSavableEncoding(Page &page)
{
    Document &document = page.document();
    const Result<QByteArray> bytes = encodeText(document.text(), document.format());
    if (bytes || document.format().encoding == TextFormat().encoding)
        return true;
    QMessageBox *question = createMessageBox(&page, QMessageBox::Warning, toQString(bytes.error()),
                                             QMessageBox::Save | QMessageBox::Cancel);
    question->button(QMessageBox::Save)->setText(tr("Save as UTF-8"));
    if (question->exec() != QMessageBox::Save)
        return false;
    document.setFormat({.lineEnd = document.format().lineEnd});
    return true;
}

} // namespace karakuri
