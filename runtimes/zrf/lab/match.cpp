#include "runtimes/zrf/lab/match.h"

#include "runtimes/zrf/ai/random.h"
#include "runtimes/zrf/lab/summariser.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace karakuri::zrf {

namespace {

/// A seed must come through JSON's doubles whole.
constexpr std::uint64_t seedMask = (std::uint64_t{1} << 48) - 1;

std::string fingerprintOf(const Game &start, const MatchPlan &plan)
{
    std::uint64_t hash = start.position().hash();
    for (const SourceFile &source : start.rules().sources) {
        for (const char byte : source.text())
            hash = byte == '\r' ? hash : hashCombine(hash, static_cast<unsigned char>(byte));
    }
    hash = hashCombine(hash, plan.budget.nodes.value_or(0));
    hash = hashCombine(hash, plan.budget.time ? plan.budget.time->count() : 0);
    return std::to_string(hashCombine(hash, plan.maxPlies) & seedMask);
}

/// Shares the games out among threads, and puts the results back in order.
class Match {
public:
    using Played = Result<GameSummary, Diagnostic>;

    Match(const Game &start, const MatchPlan &plan, const std::atomic<bool> *cancelled)
        : m_start(start), m_plan(plan), m_cancelled(cancelled),
          m_analysis(analyseRules(start.sharedRules(), cancelled))
    {
        const unsigned jobs = plan.jobs > 0 ? plan.jobs : std::thread::hardware_concurrency();
        while (m_workers.size() <
               std::min<std::uint64_t>(std::clamp(jobs, 1U, mostJobs), plan.games))
            m_workers.emplace_back([this] { work(); });
    }

    ~Match() { m_isStopping = true; }

    /// Nothing, once the match has been cancelled.
    std::optional<Played> await(std::uint64_t index)
    {
        using namespace std::chrono_literals;
        std::unique_lock lock(m_mutex);
        while (!m_cancelled || !m_cancelled->load()) {
            if (auto entry = m_played.extract(index))
                return std::move(entry.mapped());
            m_hasPlayed.wait_for(lock, 20ms);
        }
        return std::nullopt;
    }

private:
    void work()
    {
        for (std::uint64_t index = m_next++; index < m_plan.games && !m_isStopping;
             index = m_next++) {
            Played played = play(index);
            const std::lock_guard lock(m_mutex);
            m_played.emplace(index, std::move(played));
            m_hasPlayed.notify_one();
        }
    }

    Played play(std::uint64_t index) const
    {
        const Rules &rules = m_start.rules();
        std::vector strategies(rules.players.size(), Strategy::Random);
        std::vector<GameSummary::Seat> seats;
        for (const Player player : m_analysis.contestants) {
            const std::uint64_t seat = seats.size() + (m_plan.swapsSeats ? index : 0);
            strategies[player] = m_plan.strategies[seat % m_plan.strategies.size()];
            seats.push_back({rules.players[player].name, std::string(nameOf(strategies[player]))});
        }

        const std::uint64_t seed = hashCombine(m_plan.seed, index) & seedMask;
        Random random(seed);
        Game game = m_start;
        Summariser summariser(game);
        while (!game.legalMoves().empty() && game.plyCount() < m_plan.maxPlies && !m_isStopping) {
            const Move move =
                game.legalMoves()[choose(game, strategies[game.turn().chooser], random)];
            summariser.beforeMove(game, move);
            game.play(move, {.cancelled = &m_isStopping});
            if (!game.fault())
                summariser.afterMove(game);
        }
        if (game.fault())
            return *game.fault();

        GameSummary summary = summariser.finish(game);
        summary.number = index + 1;
        summary.seed = seed;
        summary.seats = std::move(seats);
        return summary;
    }

    std::size_t choose(const Game &game, Strategy strategy, Random &random) const
    {
        if (strategy == Strategy::Random || game.legalMoves().size() == 1)
            return random.below(game.legalMoves().size());
        const Situation situation = situationOf(game, game.turn().chooser);
        return think(strategy, m_analysis, situation, m_plan.budget, random.next(), {&m_isStopping})
            .choice;
    }

    const Game &m_start;
    const MatchPlan &m_plan;
    const std::atomic<bool> *m_cancelled;
    const RulesAnalysis m_analysis;
    std::atomic<bool> m_isStopping = false;
    std::atomic<std::uint64_t> m_next = 0;
    std::mutex m_mutex;
    std::condition_variable m_hasPlayed;
    std::map<std::uint64_t, Played> m_played;
    std::vector<std::jthread> m_workers; ///< last, so that they are joined before the rest goes
};

} // namespace

std::optional<Diagnostic> playMatch(const Game &start, const std::string &series,
                                    const MatchPlan &plan,
                                    const std::function<void(GameSummary)> &deliver,
                                    const std::atomic<bool> *cancelled)
{
    const std::string fingerprint = fingerprintOf(start, plan);
    Match match(start, plan, cancelled);
    for (std::uint64_t index = 0; index < plan.games; ++index) {
        std::optional<Match::Played> played = match.await(index);
        if (!played)
            break;
        if (!*played)
            return played->error();
        GameSummary &summary = **played;
        summary.series = series;
        summary.fingerprint = fingerprint;
        summary.rules = seriesTitle(start.rules());
        summary.swapsSeats = plan.swapsSeats;
        deliver(std::move(summary));
    }
    return std::nullopt;
}

std::string seriesTitle(const Rules &rules)
{
    std::string title = rules.title;
    for (const Parameter &parameter : rules.parameters) {
        if (parameter.value != parameter.declaredValue)
            title += ", " + parameter.name + " = " + std::to_string(parameter.value);
    }
    return title;
}

Result<std::vector<Number>> sweepValues(Number from, Number to, Number step)
{
    const std::int64_t span = std::int64_t{to} - from;
    if (span <= 0 || step < 0)
        return Message::tr("A sweep must go up, from a lower value to a higher one");
    const std::int64_t stride = step > 0 ? step : (span + 3) / 4;
    if ((span + stride - 1) / stride >= static_cast<std::int64_t>(mostSweepValues))
        return Message::tr("A sweep can try at most %1 values").arg(mostSweepValues);
    std::vector<Number> values;
    for (std::int64_t value = from; value < to; value += stride)
        values.push_back(static_cast<Number>(value));
    values.push_back(to);
    return values;
}

} // namespace karakuri::zrf
