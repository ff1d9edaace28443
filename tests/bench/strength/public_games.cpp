#include "tests/bench/strength/public_games.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/zrf_language.h"

#include <QDirIterator>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

namespace karakuri::strength {

namespace {

constexpr int gamesOfEachKind = 2;
constexpr std::size_t pliesTried = 100;

/// Nothing in the rules of a mancala says that it is one. The other public ones need a plug-in.
const QStringList mancalas{"Dakon", "ToguzKumalak"};

/// Null unless the file's default game is for two, and has a goal.
std::shared_ptr<const zrf::Rules> rulesForTwoIn(const QString &path)
{
    const Result<SourceFile> file = readSourceFile(path);
    std::shared_ptr<const zrf::Rules> rules =
        file ? zrf::rulesOf(zrf::language().compile({*file, {}, includeLoader()})) : nullptr;
    const bool isForTwo = rules && rules->engine.empty() && contestantsOf(*rules).size() == 2;
    return isForTwo && !rules->code->goals.empty() ? rules : nullptr;
}

/// In a random game the rules do not fail, and both players have a choice to make.
bool isPlayable(const std::shared_ptr<const zrf::Rules> &rules)
{
    zrf::Game game(rules);
    zrf::Random random(1);
    std::set<zrf::Player> choosers;
    while (!game.legalMoves().empty() && game.plyCount() < pliesTried) {
        if (game.legalMoves().size() > 1 && !rules->players[game.turn().chooser].isRandom)
            choosers.insert(game.turn().chooser);
        game.play(zrf::Move(random.pick(game.legalMoves())));
    }
    return !game.fault() && choosers.size() == 2;
}

} // namespace

QStringList drawPublicGames(const QString &folder, qsizetype count, std::uint64_t seed)
{
    std::vector<QString> paths;
    for (QDirIterator walk(folder, {"*.zrf"}, QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext();)
        paths.push_back(walk.next());
    std::ranges::sort(paths);
    zrf::Random(seed).shuffle(paths);

    enum Kind { Dice, Mancala, Other };
    std::array<qsizetype, 3> wanted{gamesOfEachKind, gamesOfEachKind, count - 2 * gamesOfEachKind};
    QStringList drawn;
    std::set<std::string> titles;
    for (const QString &path : paths) {
        const std::shared_ptr<const zrf::Rules> rules = rulesForTwoIn(path);
        if (!rules || titles.contains(rules->title))
            continue;
        Kind kind = std::ranges::any_of(rules->players, &zrf::PlayerInfo::isRandom) ? Dice : Other;
        if (mancalas.contains(QFileInfo(path).completeBaseName()))
            kind = Mancala;
        kind = wanted[kind] > 0 ? kind : Other;
        if (wanted[kind] > 0 && isPlayable(rules)) {
            --wanted[kind];
            titles.insert(rules->title);
            drawn << path;
        }
        if (drawn.size() == count)
            return drawn;
    }
    throw std::runtime_error(
        "There are too few games for two, with dice and mancalas among them, in " +
        folder.toStdString());
}

} // namespace karakuri::strength
