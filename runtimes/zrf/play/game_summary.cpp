#include "runtimes/zrf/play/game_summary.h"

#include <algorithm>

namespace karakuri::zrf {

bool file(std::vector<Series> &series, GameSummary game)
{
    const auto isNamesake = [&](const Series &other) {
        return other.games.front().series == game.series;
    };
    auto home = std::find_if(series.begin(), series.end(), [&](const Series &other) {
        return isNamesake(other) && other.games.front().fingerprint == game.fingerprint;
    });
    if (home == series.end()) {
        const auto namesakes = std::count_if(series.begin(), series.end(), isNamesake);
        const std::string suffix = namesakes > 0 ? " #" + std::to_string(namesakes + 1) : "";
        home = series.insert(series.end(), {game.series + suffix});
    }
    const bool isNew =
        std::none_of(home->games.begin(), home->games.end(), [&](const GameSummary &other) {
            return other.seed == game.seed && other.seats == game.seats &&
                   other.moves == game.moves;
        });
    if (isNew)
        home->games.push_back(std::move(game));
    return isNew;
}

} // namespace karakuri::zrf
