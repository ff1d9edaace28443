#include "runtimes/zrf/lab/match.h"

#include "runtimes/zrf/lab/rating.h"
#include "runtimes/zrf/lab/referee.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace karakuri::zrf {

namespace {

/// Goes up with each release whose computer plays differently. That of 0.1.0 had none.
constexpr std::uint64_t computerGeneration = 2;

std::uint64_t hashOfText(std::uint64_t hash, std::string_view text)
{
    for (const char byte : text)
        hash = byte == '\r' ? hash : hashCombine(hash, static_cast<unsigned char>(byte));
    return hash;
}

std::string fingerprintOf(const Game &start, const MatchPlan &plan)
{
    std::uint64_t hash = start.position().hash();
    for (const SourceFile &source : start.rules().sources)
        hash = hashOfText(hash, source.text());
    hash = hashCombine(hash, plan.budget.nodes.value_or(0));
    hash = hashCombine(hash, plan.budget.time ? plan.budget.time->count() : 0);
    hash = hashCombine(hash, plan.maxPlies);
    // Only if one of these is given, so that random games pool with those of any release.
    const Budget &budget = plan.budget;
    if (budget.turnTime || budget.clock || budget.threads > 1 || plan.openingPlies > 0) {
        hash = hashCombine(hash, budget.turnTime ? budget.turnTime->count() : 0);
        hash =
            hashCombine(hash, packed(0, budget.clock ? 1 : 0, budget.threads, plan.openingPlies));
    }
    if (plan.usesEvaluation()) {
        hash = hashOfText(hashCombine(hash, computerGeneration),
                          writeWeights(plan.evaluation ? plan.evaluation->weights() : Weights{}));
    }
    return std::to_string(hash & seedMask);
}

/// Shares the games out among threads, and puts the results back in order.
class Match {
public:
    using Played = Result<GameSummary, MatchFault>;

    Match(const Game &start, const MatchPlan &plan, const std::atomic<bool> *cancelled)
        : m_start(start), m_plan(plan), m_cancelled(cancelled),
          m_evaluation(plan.evaluation ? plan.evaluation
                                       : std::make_shared<const Evaluation>(start.sharedRules(),
                                                                            Weights{}, cancelled))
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
        Referee referee(m_start, m_plan, m_evaluation, m_isStopping);
        for (std::uint64_t index = m_next++; index < m_plan.games && !m_isStopping;
             index = m_next++) {
            Played played = referee.play(index);
            const std::lock_guard lock(m_mutex);
            m_played.emplace(index, std::move(played));
            m_hasPlayed.notify_one();
        }
    }

    const Game &m_start;
    const MatchPlan &m_plan;
    const std::atomic<bool> *m_cancelled;
    const std::shared_ptr<const Evaluation> m_evaluation;
    std::atomic<bool> m_isStopping = false;
    std::atomic<std::uint64_t> m_next = 0;
    std::mutex m_mutex;
    std::condition_variable m_hasPlayed;
    std::map<std::uint64_t, Played> m_played;
    std::vector<std::jthread> m_workers; ///< last, so that they are joined before the rest goes
};

} // namespace

bool MatchPlan::usesEvaluation() const
{
    return openingPlies > 0 || std::ranges::any_of(players, [](const Competitor &player) {
               return !player.createOutside && player.strategy != Strategy::Random;
           });
}

std::optional<MatchFault> playMatch(const Game &start, const std::string &series,
                                    const MatchPlan &plan,
                                    const std::function<void(GameSummary)> &deliver,
                                    const std::atomic<bool> *cancelled)
{
    const std::string fingerprint = fingerprintOf(start, plan);
    Match match(start, plan, cancelled);
    PairTally tally;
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
        summary.sprt = plan.sprt;
        tally.add(summary);
        deliver(std::move(summary));
        if (plan.sprt && verdictOf(tally.pairs(), *plan.sprt) != SprtVerdict::Open)
            break;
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
