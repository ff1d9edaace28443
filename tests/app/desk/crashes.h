#pragma once

#include "app/desk/desk.h"
#include "app/desk/safekeeper.h"
#include "app/files/disk.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "tests/support/ide.h"

#include <QDirIterator>

namespace karakuri::test {

inline QString backupFolderOf(const Ide &ide)
{
    return ide.scratchPath("data/karakuri/karakuri/recovery");
}

/// What the one open tab would leave if the program were killed after its next backup.
inline QByteArray backupOf(const Ide &ide)
{
    ide.page().findChild<Safekeeper *>()->keep();
    QDirIterator files(backupFolderOf(ide), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    if (!files.hasNext())
        throw std::runtime_error("there is no backup");
    return *readFile(files.next());
}

/// Has a window that has just started find that backup.
inline void recoverFrom(const Ide &ide, const QByteArray &backup)
{
    const QString folder = backupFolderOf(ide) + "/dead";
    if (!QDir().mkpath(folder) || writeFileAtomically(folder + "/1.json", backup))
        throw std::runtime_error("cannot write a backup");
    ide.window().desk().recover();
    ide.waitUntilCompiled();
}

} // namespace karakuri::test
