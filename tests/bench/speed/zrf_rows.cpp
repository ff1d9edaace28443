#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/bench/speed/measure.h"
#include "tests/bench/speed/rows.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDirIterator>

#include <cmath>
#include <random>

namespace karakuri::bench {

namespace {

using namespace zrf;

QString example(const QString &name)
{
    return "resources/examples/zrf/" + name + ".zrf";
}

std::shared_ptr<const Rules> rulesIn(const QString &path)
{
    auto rules = rulesOf(test::compile(language(), test::readFile(path.toStdString())));
    require(rules && rules->engine.empty(), path + " cannot be played");
    return rules;
}

/// Pieces, with White to move and every castling still open.
QByteArray positionText(const QString &ranks)
{
    const QMap<QChar, QString> names{{'p', "Pawn"}, {'n', "Knight"}, {'b', "Bishop"},
                                     {'r', "Rook"}, {'q', "Queen"},  {'k', "King"}};
    QString text = "karakuri-position 1\nturn 1 White\n";
    int square = 0;
    for (const QChar sign : ranks.split('/').join("")) {
        if (sign.isLetter()) {
            text += QString("piece %1 %2 %3%4\n")
                        .arg(sign.isUpper() ? "White" : "Black", names[sign.toLower()],
                             QChar('a' + square % 8))
                        .arg(8 - square / 8);
        }
        square += sign.isLetter() ? 1 : sign.digitValue();
    }
    return text.toUtf8();
}

void reportPerft(const QString &title, const QString &ranks, int depth, const QString &leaves)
{
    const auto timed = [&](const QString &program, const QStringList &arguments,
                           const QString &input) {
        return [=] {
            const Finished run = runProgram(program, arguments, input.toUtf8());
            require(run.output.contains(leaves), program + " miscounted");
            return run.times.processor;
        };
    };
    const QStringList ours{"perft",      example("chess"),
                           "--depth",    QString::number(depth),
                           "--position", scratchFile("position", positionText(ranks))};
    const QString theirs =
        QString("position fen %1 w KQkq - 0 1\ngo perft %2\nquit\n").arg(ranks).arg(depth);
    const std::vector<double> best = bestOf(3, {timed(built("karakuri-cli"), ours, {}),
                                                timed(installed("fairy-stockfish"), {}, theirs)});
    report(title, best[1] / best[0], "x",
           milliseconds(best[0]) + " against " + milliseconds(best[1]));
}

/// Plays random games, a spell at a time. The rules are new, so the time includes learning them.
class RandomPlay {
public:
    RandomPlay(const QString &path, bool isFast)
        : m_rules(rulesIn(path)), m_engine(*m_rules, m_rules->setup)
    {
        if (isFast)
            useFastPath(m_engine.interpreter(), *m_rules->code->caches);
    }

    /// Until its spells add up to that long.
    void playUntil(double seconds)
    {
        const double start = processorSeconds() - m_seconds;
        for (; m_seconds < seconds; m_seconds = processorSeconds() - start) {
            // Reading the clock takes longer than a ply.
            for (const std::int64_t end = m_plies + m_plies / 256; m_plies <= end;)
                playOn();
        }
    }

    double playoutsPerSecond() const { return m_playouts / m_seconds; }
    double pliesPerSecond() const { return double(m_plies) / m_seconds; }

private:
    void playOn()
    {
        constexpr int mostPlies = 500;
        if (m_pliesInGame == mostPlies || m_engine.outcome())
            return startAgain();
        m_engine.interpreter().renewAllowance();
        m_engine.listMoves(m_list);
        if (m_list.isEmpty()) {
            m_engine.outcomeWithoutMoves();
            return startAgain();
        }
        const Engine::Undo undo = m_engine.make(m_list.moves()[m_random() * m_list.size() >> 32]);
        if (m_pliesInGame++ == 0)
            m_firstUndo = undo;
        ++m_plies;
    }

    void startAgain()
    {
        require(std::exchange(m_pliesInGame, 0) > 0, QStringLiteral("the game has no moves"));
        m_engine.unmake(m_firstUndo);
        ++m_playouts;
    }

    const std::shared_ptr<const Rules> m_rules;
    Engine m_engine;
    MoveList m_list;
    std::mt19937 m_random{1};
    Engine::Undo m_firstUndo;
    int m_pliesInGame = 0;
    int m_playouts = 0;
    std::int64_t m_plies = 0;
    double m_seconds = 0;
};

void reportPlayouts(const QString &title, const QStringList &paths)
{
    double logarithms = 0;
    for (const QString &path : paths) {
        // They take turns, so that both meet the same moods of the machine.
        RandomPlay fast(path, true);
        RandomPlay plain(path, false);
        for (int spell = 1; spell <= 20; ++spell) {
            fast.playUntil(0.1 * spell);
            plain.playUntil(0.025 * spell);
        }
        const double ratio = fast.pliesPerSecond() / plain.pliesPerSecond();
        logarithms += std::log(ratio);
        report(QFileInfo(path).completeBaseName(), ratio, "x",
               QString("%1 playouts/s, %2 plies/s")
                   .arg(rounded(fast.playoutsPerSecond()), rounded(fast.pliesPerSecond())));
    }
    report(title, std::exp(logarithms / double(paths.size())), "x", "geometric mean");
}

QString publicGame(const QString &name)
{
    const QString folder = qEnvironmentVariable("KARAKURI_PUBLIC_ZRF");
    QDirIterator found(folder, {name + ".zrf"}, QDir::Files, QDirIterator::Subdirectories);
    if (folder.isEmpty() || !found.hasNext())
        throw Skipped{"KARAKURI_PUBLIC_ZRF names no folder that holds " + name + ".zrf"};
    return found.next();
}

/// Chooses first what to buy or move and then where, so that purchases do not swamp the rest.
/// A player's first two pieces are Generators, without which there would be no game.
Game randomEnergyGame(std::size_t plies)
{
    Game game(rulesIn(example("energy-chess")));
    const TypeId generator = *game.rules().findType("Generator");
    std::mt19937 random(1);
    while (game.plyCount() < plies) {
        require(!game.legalMoves().empty(), "the game is over too soon");
        std::map<std::tuple<MoveKind, TypeId, ItemId>, std::vector<Move>> families;
        const std::span<const Piece> pieces = game.position().pieces();
        const bool needsGenerator =
            std::count_if(pieces.begin(), pieces.end(), [&](const Piece &piece) {
                return piece.type == generator && piece.owner == game.turn().mover;
            }) < 2;
        for (const Move &move : game.legalMoves())
            families[{move.kind, move.type, move.item}].push_back(move);
        auto family = std::find_if(families.begin(), families.end(), [&](const auto &entry) {
            return needsGenerator && entry.second.front().type == generator;
        });
        if (family == families.end())
            family = std::next(families.begin(), std::ptrdiff_t(random() % families.size()));
        game.play(family->second[random() % family->second.size()]);
    }
    return game;
}

/// Gives the number of actions that were listed.
std::size_t replayOnEngine(const Rules &rules, const Game &game)
{
    FastEngine engine(rules, rules.setup);
    MoveLog log;
    engine.startGame(log);
    MoveList list;
    std::size_t listed = 0;
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply) {
        engine.listMoves(list);
        listed += list.size();
        engine.make(game.ply(ply).move);
    }
    return listed;
}

/// The model is a module without a command line. This calls it, and prints a count and a time.
constexpr const char *modelDriver = R"(
import sys, time; sys.path.insert(0, sys.argv[1]); import energy_chess
game, start = energy_chess.Game(), time.process_time()
print(sum((len(game.legal()), game.play(a))[0] for a in sys.stdin.read().split()), time.process_time() - start)
)";

} // namespace

void measurePerft()
{
    reportPerft("depth 5 from the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", 5,
                "4865609");
    reportPerft("depth 4 from Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
                4, "4085603");
}

void measurePlayouts()
{
    QStringList paths;
    for (const char *name :
         {"tic-tac-toe", "connect-four", "breakthrough", "english-draughts", "reversi", "chess"})
        paths << example(name);
    reportPlayouts("the six plain examples", paths);
}

void measurePublicPlayouts()
{
    QStringList paths;
    for (const char *name : {"Agon", "alquerque", "Chase", "Chess_mandatory", "Chessence",
                             "DoubutsuShogi", "Focus", "Gwangsanghui", "kamisado", "ToguzKumalak"})
        paths << publicGame(name);
    reportPlayouts("the ten public games", paths);
}

void measureEnergyChess()
{
    const Game game = randomEnergyGame(400);
    const std::size_t listed = replayOnEngine(game.rules(), game);
    QByteArray actions;
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        actions += QByteArray::fromStdString(game.ply(ply).truth.notation + '\n');
    const QString record = scratchFile("game.moves", actions);

    const auto model = [&] {
        const QStringList arguments{"-B", "-c", modelDriver, shared("tools")};
        const QStringList words =
            runProgram(installed("python3"), arguments, actions).output.split(' ');
        require(words.value(0).toULongLong() == listed, "the model lists other actions");
        return words.value(1).toDouble();
    };
    const auto cold = [&] {
        const std::shared_ptr<const Rules> rules = rulesIn(example("energy-chess"));
        return timeOf([&] { replayOnEngine(*rules, game); }).processor;
    };
    const auto warm = [&] { return timeOf([&] { replayOnEngine(game.rules(), game); }).processor; };
    const auto command = [&] {
        return runProgram(built("karakuri-cli"), {"replay", example("energy-chess"), record})
            .times.processor;
    };
    const std::vector<double> best = bestOf(3, {model, cold, warm, command});
    const auto line = [&](const char *title, double seconds) {
        report(title, best[0] / seconds, "x",
               milliseconds(seconds) + " against " + milliseconds(best[0]));
    };
    line("the engine, with new rules", best[1]);
    line("the engine, with rules it knows", best[2]);
    line("karakuri-cli replay, whole process", best[3]);
}

void measureJobs()
{
    const auto timed = [](const char *jobs) {
        return [=] {
            return runProgram(built("karakuri-cli"),
                              {"match", example("breakthrough"), "--games", "32", "--seed", "1",
                               "--json", "--jobs", jobs})
                .times.clock;
        };
    };
    const std::vector<double> best = bestOf(3, {timed("2"), timed("1")});
    report("32 games of Breakthrough", best[1] / best[0], "x",
           milliseconds(best[0]) + " against " + milliseconds(best[1]) + ", by the clock");
}

} // namespace karakuri::bench
