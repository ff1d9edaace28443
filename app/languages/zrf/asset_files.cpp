#include "app/languages/zrf/asset_files.h"

#include "app/common/messages.h"
#include "app/documents/session.h"
#include "app/languages/zrf/game_assets.h"
#include "runtimes/zrf/model/rules.h"
#include "runtimes/zrf/zrf_language.h"

#include <set>

namespace karakuri::zrf {

QStringList assetFilesOf(const Session &session)
{
    if (!session.compilation())
        return {};
    const std::shared_ptr<const Rules> rules = rulesOf(*session.compilation());
    std::set<std::string> names(rules->board.images.begin(), rules->board.images.end());
    for (const PieceInfo &piece : rules->pieces) {
        for (const std::vector<std::string> &sets : piece.images)
            names.insert(sets.begin(), sets.end());
    }
    for (const Attribute &attribute : rules->attributes)
        names.insert(attribute.badgeImage);
    for (const ShopItem &item : rules->shop)
        names.insert(item.image);
    for (const auto &[clause, sound] : rules->sounds)
        names.insert(sound);

    QStringList paths;
    for (const std::string &name : names) {
        if (const QString path = findAsset(session.document(), toQString(name)); !path.isEmpty())
            paths << path;
    }
    return paths;
}

} // namespace karakuri::zrf
