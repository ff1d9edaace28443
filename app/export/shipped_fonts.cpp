#include "app/export/shipped_fonts.h"

#include "app/files/shipped_files.h"

#include <QFontDatabase>

namespace karakuri {

void loadShippedFonts()
{
    for (const QFileInfo &font : shippedFolder("fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace karakuri
