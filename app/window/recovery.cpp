#include "app/window/recovery.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/autosave.h"
#include "app/documents/document.h"
#include "app/languages/languages.h"
#include "app/widgets/dialogs.h"
#include "app/window/page.h"
#include "app/window/workspace.h"

#include <QDir>

namespace karakuri {

namespace {

void reopenUnnamedGames(Workspace &workspace)
{
    for (const BackupFile &archived : workspace.archive().find({})) {
        const Language *language =
            archived.backup ? languageWithId(archived.backup->languageId.toStdString()) : nullptr;
        if (!language)
            continue;
        const Page *page =
            workspace.add(*language, {}, {archived.backup->text, archived.backup->format});
        page->document().setTitle(archived.backup->title);
        page->autosave().resumeArchived(archived);
    }
}

/// True once the work is safe in a backup of this program's own.
bool restoreBackup(Workspace &workspace, const Backup &backup)
{
    const Language *language = languageWithId(backup.languageId.toStdString());
    if (!language)
        return false;
    const Page *page = workspace.pageOf(backup.path);
    if (!page || page->document().isModified()) {
        // A second version of one file, from another window, must not replace the first.
        const QString path = page ? QString() : backup.path;
        const Result<DecodedText> saved = readTextFile(path, backup.format.encoding);
        page = workspace.add(*language, path,
                             saved ? *saved : DecodedText{backup.text, backup.format});
        page->document().setTitle(backup.title);
        if (!path.isEmpty() && !saved)
            page->document().markModified();
    }
    page->autosave().restore(backup);
    return page->autosave().save();
}

} // namespace

void recoverWork(Workspace &workspace)
{
    reopenUnnamedGames(workspace);
    for (const BackupFile &orphan : workspace.backups().adoptOrphans()) {
        if (!orphan.backup) {
            warn(&workspace,
                 filled(Workspace::tr("A backup could not be recovered (%1). It is kept as %2."),
                        toQString(orphan.backup.error()), QDir::toNativeSeparators(orphan.path)));
        } else if (restoreBackup(workspace, *orphan.backup)) {
            orphan.discard();
        }
    }
}

} // namespace karakuri
