#pragma once

#include <QString>

/// Where Karakuri keeps what is the user's. That is in the system's usual places, unless
/// KARAKURI_HOME names a folder, or one named "home" lies beside the programs.
namespace karakuri {

/// For backups and unfinished games.
QString dataFolder();
/// For what can be made again, such as learnt weights.
QString cacheFolder();
/// Tells QSettings where its file is.
void placeSettings();

} // namespace karakuri
