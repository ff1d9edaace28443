#include "app/player/export/player_files.h"

#include "app/common/messages.h"
#include "app/files/disk.h"
#include "app/files/shipped_files.h"

#include <QCoreApplication>

namespace karakuri::player {

Result<PlayerFiles> PlayerFiles::read(const std::string &languageId)
{
    const QString id = QString::fromStdString(languageId);
    QByteArrayList contents;
    for (const QString &name :
         QStringList{id + ".wasm", id + ".js", "main.js", "page.css", "gpl.txt", "mit.txt"}) {
        const Result<QByteArray> bytes = readFile(shippedFolder("player").filePath(name));
        if (!bytes) {
            return Message::tr("This Karakuri was built without the player that a page needs. Run "
                               "./dev player in its source folder, or install a package");
        }
        contents << *bytes;
    }
    return PlayerFiles{contents[0], contents[1] + '\n' + contents[2], contents[3], contents[4],
                       contents[5]};
}

/// A catalogue can be asked but not listed, so it is asked about each string of the module. Neither
/// the linker nor the format marks where a string begins, so every tail is tried.
QJsonObject PlayerFiles::translations() const
{
    const auto isText = [](unsigned char byte) { return byte >= ' ' || byte == '\n'; };
    constexpr qsizetype longestPattern = 400;
    const Message code = Message::languageCode();
    QJsonObject found{{toQString(code.english()), toQString(code)}};
    for (qsizetype end = module.indexOf('\0'); end >= 0; end = module.indexOf('\0', end + 1)) {
        for (qsizetype at = end - 1; at >= 0 && end - at <= longestPattern && isText(module[at]);
             --at) {
            const char *pattern = module.constData() + at;
            const QString words = QCoreApplication::translate("karakuri::Message", pattern);
            if (const QString english = QString::fromUtf8(pattern); words != english)
                found[english] = words;
        }
    }
    return found;
}

} // namespace karakuri::player
