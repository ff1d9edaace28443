#include "app/files/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <optional>

namespace karakuri {

namespace {

std::optional<QDir> ownHome()
{
    if (const QString named = qEnvironmentVariable("KARAKURI_HOME"); !named.isEmpty())
        return QDir(named);
    const QDir beside(QCoreApplication::applicationDirPath() + "/home");
    return beside.exists() ? std::optional(beside) : std::nullopt;
}

QString userFolder(const QString &name, QStandardPaths::StandardLocation usual)
{
    const std::optional<QDir> home = ownHome();
    return home ? home->absoluteFilePath(name) : QStandardPaths::writableLocation(usual);
}

} // namespace

QString dataFolder()
{
    return userFolder("data", QStandardPaths::AppLocalDataLocation);
}

QString cacheFolder()
{
    return userFolder("cache", QStandardPaths::CacheLocation);
}

void placeSettings()
{
    const std::optional<QDir> home = ownHome();
    if (home)
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home->absolutePath());
    // On Windows they would be in the registry, from which a user cannot well copy them.
    if (home || QSysInfo::kernelType() == "winnt")
        QSettings::setDefaultFormat(QSettings::IniFormat);
}

} // namespace karakuri
