#pragma once

#include "runtimes/zrf/lines/loading.h"

#include <QJsonObject>

namespace karakuri::zrf {

/// The lines of a tab, as they are stored while it is closed. The format is in docs/files.md.
struct StoredGame {
    /// Where a game was left that is not over.
    struct Bookmark {
        std::size_t line = 0;
        std::size_t place = 0;
        std::vector<Player> computers;
    };

    std::vector<StoredLine> lines;
    std::optional<Bookmark> bookmark;
};

QJsonObject writeStoredGame(const StoredGame &game);
/// Nothing if it is damaged, or of a later version.
std::optional<StoredGame> readStoredGame(const QJsonObject &json);

} // namespace karakuri::zrf
