#pragma once

#include <QDir>

namespace karakuri {

/// A folder that came with the programs: beside them, as in a build or a portable package, or else
/// where they were installed. It need not exist.
QDir shippedFolder(const QString &name);

} // namespace karakuri
