#pragma once

#include "app/languages/zrf/game_lines.h"

#include <QJsonObject>

namespace karakuri::zrf {

/// A line as text alone. It has its own rules, since their file may change before it is opened.
struct KeptLine {
    std::shared_ptr<const Sources> sources;
    Settings settings;
    std::vector<std::string> moves;
};

/// The lines of a tab, as they are stored while it is closed. The format is in docs/files.md.
struct KeptGame {
    /// Where a game was left that is not over.
    struct Bookmark {
        std::size_t line = 0;
        std::size_t place = 0;
        std::vector<Player> computers;
    };

    std::vector<KeptLine> lines;
    std::optional<Bookmark> bookmark;

    void append(const Line &line);
    /// Its bookmark counts, if it has one.
    void append(const KeptGame &later);
};

QJsonObject writeKeptGame(const KeptGame &game);
/// Nothing if it is damaged, or of a later version.
std::optional<KeptGame> readKeptGame(const QJsonObject &json);

/// For each, the line, or nothing if its rules no longer compile or no longer allow it.
std::vector<std::optional<Line>> playAgain(const std::vector<KeptLine> &lines,
                                           const std::atomic<bool> &cancelled);

} // namespace karakuri::zrf
