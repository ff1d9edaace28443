#include "app/files/shipped_files.h"

#include <QCoreApplication>

namespace karakuri {

QDir shippedFolder(const QString &name)
{
    const QDir programs(QCoreApplication::applicationDirPath());
    return programs.filePath(programs.exists(name) ? name : "../share/karakuri/" + name);
}

} // namespace karakuri
