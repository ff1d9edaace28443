#pragma once

#include <QStringList>

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

/// The paths of the images and sounds that the rules in play name, where they can be found.
QStringList assetFilesOf(const Session &session);

} // namespace karakuri::zrf
