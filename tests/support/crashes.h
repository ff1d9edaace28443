#pragma once

#include "app/documents/autosave.h"
#include "app/files/disk.h"
#include "app/window/page.h"
#include "app/window/recovery.h"
#include "app/window/workspace.h"
#include "tests/support/ide.h"

#include <QDirIterator>

namespace karakuri::test {

inline QString backupFolderOf(const Ide &ide)
{
    return ide.scratchPath("data/recovery");
}

/// What the one open tab would leave if the program were killed after its next backup.
inline QByteArray backupOf(const Ide &ide)
{
    ide.page().autosave().save();
    QDirIterator files(backupFolderOf(ide), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    if (!files.hasNext())
        throw std::runtime_error("there is no backup");
    return *karakuri::readFile(files.next());
}

/// Has a window that has just started find that backup.
inline void recoverFrom(const Ide &ide, const QByteArray &backup)
{
    const QString folder = backupFolderOf(ide) + "/dead";
    if (!QDir().mkpath(folder) || writeFileAtomically(folder + "/1.json", backup))
        throw std::runtime_error("cannot write a backup");
    recoverWork(ide.window().workspace());
    ide.waitUntilCompiled();
}

} // namespace karakuri::test
