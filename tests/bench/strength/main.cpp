// How well the computer plays, beside an earlier build and a chess engine.
// docs/internals/opponent.md has the bouts.

#include "app/languages/zrf/outside/program_command.h"
#include "tests/bench/strength/bout.h"
#include "tests/bench/strength/public_games.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

using namespace karakuri;
using namespace karakuri::strength;

namespace {

constexpr int publicGames = 20;
const QString examples = "resources/examples/zrf/";

/// Bouts whose scores are averaged.
struct Group {
    QString name;
    std::vector<Bout> bouts;
};

QString baselinePlaying(const QCommandLineParser &parser, const QString &rules)
{
    if (!parser.isSet("baseline"))
        throw std::runtime_error("Name an earlier karakuri-cli with --baseline");
    return "program:" + zrf::quotedWord(parser.value("baseline")) + " engine " +
           zrf::quotedWord(rules);
}

/// The baseline reads its own copy of the example, which has the hints that it was tuned with.
Bout exampleBout(const QCommandLineParser &parser, const QString &game, int openingPlies)
{
    const QString folder = parser.isSet("baseline-rules")
                               ? parser.value("baseline-rules")
                               : QFileInfo(parser.value("baseline")).path() + "/zrf";
    const QString rules = folder + '/' + game + ".zrf";
    const QString rival = baselinePlaying(parser, rules);
    if (!QFile::exists(rules))
        throw std::runtime_error("There is no " + rules.toStdString() + ". Give --baseline-rules");
    return {game, {examples + game + ".zrf"}, rival, 60, 100, 100, openingPlies};
}

Bout chessBout()
{
    QString engine = QStandardPaths::findExecutable("fairy-stockfish");
    engine = engine.isEmpty() ? "/usr/games/fairy-stockfish" : engine;
    const QString rival =
        "uci:" + zrf::quotedWord(engine) + " option.UCI_LimitStrength=true option.UCI_Elo=2500";
    return {"chess", {examples + "chess.zrf"}, rival, 300, 1'000, 40, 2};
}

std::vector<Bout> publicBouts(const QCommandLineParser &parser)
{
    const QString folder = qEnvironmentVariable("KARAKURI_PUBLIC_ZRF");
    if (folder.isEmpty())
        throw std::runtime_error("Name a folder of public rules in KARAKURI_PUBLIC_ZRF");
    std::vector<Bout> bouts;
    for (const QString &path :
         drawPublicGames(folder, publicGames, parser.value("seed").toULongLong())) {
        const QString name = QDir(folder).relativeFilePath(path).chopped(4).replace('/', '-');
        // Each throw of each die is a ply, so a race game needs thousands.
        bouts.push_back({name, {path}, baselinePlaying(parser, path), 60, 100, 20, 2, 4'000});
    }
    return bouts;
}

std::vector<Bout> boutsNamed(const QCommandLineParser &parser, const QString &name)
{
    const QStringList classics{"reversi", "breakthrough", "connect-four", "english-draughts"};
    if (name == "chess")
        return {chessBout()};
    if (name == "public")
        return publicBouts(parser);
    if (name == "energy-chess" || name == "skirmish") {
        Bout bout = exampleBout(parser, "energy-chess", 3);
        bout.name = name;
        if (name == "skirmish")
            bout.rules << "--variant"
                       << "Skirmish";
        else
            bout.turnMilliseconds = 300;
        return {bout};
    }
    std::vector<Bout> bouts;
    for (const QString &game : classics) {
        if (name == game || name == "classics")
            bouts.push_back(exampleBout(parser, game, 4));
    }
    if (bouts.empty())
        throw std::runtime_error("There is no bout " + name.toStdString());
    return bouts;
}

void overrideBy(const QCommandLineParser &parser, const QString &option, int &value)
{
    bool isNumber = true;
    value = parser.isSet(option) ? parser.value(option).toInt(&isNumber) : value;
    if (!isNumber || value < 0)
        throw std::runtime_error("--" + option.toStdString() + " takes a whole number");
}

std::vector<Group> chosenGroups(const QCommandLineParser &parser)
{
    QStringList names = parser.positionalArguments();
    if (names.isEmpty())
        names = {"skirmish", "energy-chess", "classics", "public", "chess"};
    std::vector<Group> groups;
    for (const QString &name : std::as_const(names)) {
        groups.push_back({name, boutsNamed(parser, name)});
        for (Bout &bout : groups.back().bouts) {
            overrideBy(parser, "games", bout.games);
            overrideBy(parser, "turn-ms", bout.turnMilliseconds);
            overrideBy(parser, "learn-seconds", bout.learningSeconds);
        }
    }
    return groups;
}

void printScore(const QString &name, const zrf::Pentanomial &pairs)
{
    const auto [score, low, high] = zrf::estimateScore(pairs);
    std::printf("%-24s %4d games  %5.1f%% (%5.1f to %5.1f)  %+5.0f Elo", qUtf8Printable(name),
                static_cast<int>(2 * zrf::countPairs(pairs)), 100 * score, 100 * low, 100 * high,
                zrf::eloOfScore(score));
}

/// False if a bout failed, or had a forfeit, which says nothing of strength.
bool playGroup(const Group &group, const Arena &arena)
{
    bool isSound = true;
    zrf::Pentanomial all{};
    for (const Bout &bout : group.bouts) {
        try {
            const BoutResult result = play(bout, arena);
            printScore(bout.name, result.pairs);
            std::printf("  %.0f and %.0f ms a turn  %d unfinished  %d forfeited\n",
                        result.turnMilliseconds[0], result.turnMilliseconds[1], result.unfinished,
                        result.forfeits);
            std::ranges::transform(all, result.pairs, all.begin(), std::plus());
            isSound &= result.forfeits == 0;
        } catch (const std::runtime_error &error) {
            std::printf("%-24s failed: %s\n", qUtf8Printable(bout.name), error.what());
            isSound = false;
        }
        std::fflush(stdout);
    }
    if (group.bouts.size() > 1) {
        printScore("all of " + group.name, all);
        std::printf("\n");
    }
    return isSound;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures the computer's strength. Run it from the project's root.");
    parser.addHelpOption();
    parser.addPositionalArgument(
        "BOUT", "skirmish, energy-chess, classics or one of them, public or chess.", "[BOUT...]");
    parser.addOptions({
        {"baseline", "The earlier karakuri-cli to play against.", "PROGRAM"},
        {"baseline-rules", "Its copy of the examples; by default, zrf beside it.", "FOLDER"},
        {"games", "Games in each bout.", "N"},
        {"turn-ms", "Processor time for a turn.", "N"},
        {"learn-seconds", "Learning before each bout; 0 for none.", "N"},
        {"seed", "Draws the public games and the openings.", "N", "1"},
        {"jobs", "Games at a time.", "N", "1"},
        {"keep", "Keeps the weights and the games in this folder.", "FOLDER"},
        {"list", "Names the bouts and their rules, and plays none."},
    });
    parser.process(application);

    const QTemporaryDir scratch;
    const Arena arena{QCoreApplication::applicationDirPath() + "/../../karakuri-cli",
                      parser.isSet("keep") ? parser.value("keep") : scratch.path(),
                      parser.value("seed"), parser.value("jobs")};
    bool isSound = true;
    try {
        if (!QDir().mkpath(arena.folder))
            throw std::runtime_error("There can be no folder " + arena.folder.toStdString());
        for (const Group &group : chosenGroups(parser)) {
            if (!parser.isSet("list")) {
                isSound &= playGroup(group, arena);
                continue;
            }
            for (const Bout &bout : group.bouts)
                std::printf("%-24s %s\n", qUtf8Printable(bout.name),
                            qUtf8Printable(bout.rules.join(' ')));
        }
    } catch (const std::runtime_error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return isSound ? 0 : 1;
}
