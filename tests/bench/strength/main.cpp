// How well the computer plays. From the project's root: bench_strength [BOUT[=GAMES]]...
// Moves are timed by the thread's CPU clock, so a busy machine does not weaken the player.

#include "runtimes/zrf/ai/random.h"
#include "runtimes/zrf/lab/match.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/bench/strength/chess_peer.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>
#include <ctime>
#include <stdexcept>

using namespace karakuri;
using namespace karakuri::zrf;
using namespace std::chrono_literals;

namespace {

constexpr std::size_t maxPlies = 600;
constexpr int peerDepth = 4;

struct Bout {
    QString name;
    QString file;
    std::string variant;
    std::optional<Strategy> opponent; ///< without one, the chess peer
    std::chrono::milliseconds time;
    std::uint64_t games = 0;
};

std::vector<Bout> allBouts()
{
    std::vector<Bout> bouts;
    for (const char *game :
         {"tic-tac-toe", "connect-four", "breakthrough", "english-draughts", "reversi", "chess"})
        bouts.push_back({game, game, "", Strategy::Random, 100ms, 100});
    bouts.push_back({"skirmish", "energy-chess", "Skirmish", Strategy::Random, 100ms, 100});
    bouts.push_back({"skirmish-greedy", "energy-chess", "Skirmish", Strategy::Greedy, 300ms, 40});
    bouts.push_back({"energy-chess-greedy", "energy-chess", "", Strategy::Greedy, 300ms, 40});
    bouts.push_back({"chess-peer", "chess", "", std::nullopt, 1s, 40});
    return bouts;
}

std::chrono::nanoseconds threadTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

Game startOf(const Bout &bout)
{
    QFile file("resources/examples/zrf/" + bout.file + ".zrf");
    if (!file.open(QFile::ReadOnly))
        throw std::runtime_error("Run this from the project's root");
    CompileRequest request{{file.fileName().toStdString(), file.readAll().toStdString()}};
    if (!bout.variant.empty())
        request.settings[setting::variant] = bout.variant;
    std::shared_ptr<const Rules> rules = rulesOf(language().compile(request));
    if (!rules)
        throw std::runtime_error(request.source.path() + " has errors");
    return Game(std::move(rules));
}

/// Prints the standings after each game, so that a run cut short still says something.
class Standings {
public:
    explicit Standings(const Bout &bout) : m_bout(bout) {}

    void add(const std::string &winner, const std::string &ai, bool isFinished)
    {
        ++(!isFinished ? m_unfinished : winner.empty() ? m_drawn : winner == ai ? m_won : m_lost);
        const int games = m_won + m_drawn + m_lost + m_unfinished;
        std::printf("%-20s %3d games: %3d won, %3d drawn, %3d unfinished, %3d lost; score %.1f%%\n",
                    qPrintable(m_bout.name), games, m_won, m_drawn, m_unfinished, m_lost,
                    100 * (m_won + 0.5 * (m_drawn + m_unfinished)) / games);
        std::fflush(stdout);
    }

private:
    const Bout &m_bout;
    int m_won = 0;
    int m_drawn = 0;
    int m_unfinished = 0;
    int m_lost = 0;
};

void playStrategy(const Bout &bout, const Budget &budget)
{
    Standings standings(bout);
    const MatchPlan plan{.strategies = {Strategy::Ai, *bout.opponent},
                         .games = bout.games,
                         .swapsSeats = true,
                         .budget = budget,
                         .maxPlies = maxPlies,
                         .jobs = 1};
    const std::optional<Diagnostic> fault =
        playMatch(startOf(bout), "", plan, [&](const GameSummary &game) {
            standings.add(game.winner, game.seats[(game.number - 1) % 2].player,
                          game.ending != GameSummary::Ending::Unfinished);
        });
    if (fault)
        throw std::runtime_error(fault->message.english());
}

void playPeer(const Bout &bout, const Budget &budget)
{
    Standings standings(bout);
    const Game start = startOf(bout);
    const RulesAnalysis analysis = analyseRules(start.sharedRules());
    for (std::uint64_t index = 0; index < bout.games; ++index) {
        const auto ai = static_cast<Player>(index % 2);
        ChessPeer peer(peerDepth);
        Game game = start;
        // Both players are nearly deterministic, so each pair of games opens with two random moves.
        Random random(index / 2);
        while (!game.legalMoves().empty() && game.plyCount() < maxPlies) {
            const std::vector<Move> moves = game.legalMoves();
            if (game.plyCount() < 2)
                game.play(moves[random.below(moves.size())]);
            else if (game.turn().chooser == ai)
                game.play(moves[think(Strategy::Ai, analysis, situationOf(game, ai), budget,
                                      random.next())
                                    .choice]);
            else
                game.play(peer.choose(game));
        }
        const std::vector<PlayerInfo> &players = game.rules().players;
        const Player winner = game.outcome() ? game.outcome()->winner : noPlayer;
        standings.add(winner == noPlayer ? "" : players[winner].name, players[ai].name,
                      game.outcome().has_value());
    }
}

std::vector<Bout> boutsNamed(const QStringList &words)
{
    const std::vector<Bout> all = allBouts();
    std::vector<Bout> chosen;
    for (const QString &word : words) {
        const auto bout = std::find_if(all.begin(), all.end(), [&](const Bout &one) {
            return one.name == word.section('=', 0, 0);
        });
        if (bout == all.end())
            throw std::runtime_error("There is no bout " + word.toStdString());
        chosen.push_back(*bout);
        if (word.contains('='))
            chosen.back().games = word.section('=', 1).toULongLong();
    }
    return words.isEmpty() ? all : chosen;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        for (const Bout &bout : boutsNamed(QCoreApplication::arguments().mid(1))) {
            const Budget budget{.time = bout.time, .clock = threadTime};
            bout.opponent ? playStrategy(bout, budget) : playPeer(bout, budget);
        }
    } catch (const std::runtime_error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
