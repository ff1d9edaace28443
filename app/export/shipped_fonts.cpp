#include "app/export/shipped_fonts.h"

#include "app/files/shipped_files.h"

#include <QFontDatabase>

namespace karakuri {

void loadShippedFonts()
{
    const QFileInfoList fonts = shippedFolder("fonts").entryInfoList(QDir::Files);
    if (fonts.isEmpty())
        return;
    for (const QFileInfo &font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
    // Otherwise kanji may be drawn with any font that has them, even a Chinese one.
    QFont::insertSubstitution(QFont().family(), "Noto Sans CJK JP");
    QFont::insertSubstitution("DejaVu Sans Mono", "Noto Sans Mono CJK JP");
    QFont::insertSubstitution(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                              "DejaVu Sans Mono");
    // Our SVG pictures ask for these, which mean nothing to Windows.
    QFont::insertSubstitution("sans-serif", "Noto Sans CJK JP");
    QFont::insertSubstitution("monospace", "DejaVu Sans Mono");
}

} // namespace karakuri
