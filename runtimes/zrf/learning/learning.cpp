#include "runtimes/zrf/learning/learning.h"

#include "runtimes/zrf/ai/threads.h"
#include "runtimes/zrf/learning/fit.h"

#include <mutex>
#include <numeric>

namespace karakuri::zrf {

namespace {

/// Where each round of play ends, as a share of the plan. Early rounds are short, since the weights
/// then change fastest.
constexpr std::array roundEnds{0.02, 0.05, 0.1, 0.17, 0.27, 0.4, 0.57, 0.8};
constexpr double lastFitEnd = 0.88;
/// They take four bytes each.
constexpr std::size_t mostOccurrences = 40'000'000;
constexpr std::uint64_t mostTrialGames = 2'000;

std::size_t occurrencesIn(const TrainingGame &game)
{
    // A position's own memory counts too.
    std::size_t count = game.size() * 20;
    for (const TrainingPosition &position : game)
        count += position.occurrences.size();
    return count;
}

class Learner {
public:
    Learner(const Game &start, std::shared_ptr<const Evaluation> old, const LearningPlan &plan,
            const std::atomic<bool> *cancelled,
            const std::function<void(const LearningProgress &)> &report)
        : m_start(start), m_old(std::move(old)), m_plan(plan), m_cancelled(cancelled),
          m_report(report), m_threads(std::max(plan.threads, 1U)), m_latest(m_old)
    {}

    Learnt run()
    {
        // Having a game to its name makes a searcher trust the evaluation, so that it gets tested.
        adopt(m_old->weights().corrections, 1);
        for (std::size_t round = 0; round < roundEnds.size() && !isCancelled(); ++round) {
            const std::size_t before = m_played;
            explore(roundEnds[round], round + 1 == roundEnds.size());
            if (m_played == before)
                continue;
            forgetOldGames();
            const auto mustStop = [&] { return isCancelled() || timeSpent() > lastFitEnd; };
            adopt(fitWeights(*m_latest, m_old->weights(), m_games, mustStop), m_played);
        }
        Learnt learnt{.evaluation = m_old, .games = m_played};
        m_games.clear();
        if (m_played > 0)
            holdTrial(learnt);
        learnt.isAdopted = learnt.trialScore > 0.5 && !isCancelled();
        learnt.fault = m_fault;
        if (learnt.isAdopted)
            learnt.evaluation = m_latest;
        return learnt;
    }

private:
    bool isCancelled() const { return m_cancelled && m_cancelled->load(); }

    double timeSpent() const
    {
        const std::chrono::duration<double> spent = m_clock.now() - m_began;
        return m_plan.time ? spent / std::max(*m_plan.time, std::chrono::milliseconds(1)) : 0;
    }

    /// The weights pass through their text, so that they play as they will when they are read back.
    void adopt(std::map<WeightKey, Weight> corrections, std::uint64_t games)
    {
        const Weights weights{std::move(corrections), m_old->weights().games + games};
        m_latest = std::make_shared<const Evaluation>(
            m_old->withWeights(*readWeights(writeWeights(weights))));
    }

    /// Calls `play(selfPlay, number)` for the numbers from `first` to `end`, or until the share of
    /// time is spent. Each thread has its own numbers, so that their speeds do not matter.
    template <typename Play>
    void playGames(std::uint64_t first, std::uint64_t end, double endShare, double lastShare,
                   const std::vector<std::shared_ptr<const Evaluation>> &evaluations,
                   const Play &play)
    {
        std::atomic<double> spent = timeSpent();
        std::atomic<std::uint64_t> finished = first;
        runTogether(m_threads, [&](unsigned thread) {
            const auto mustStop = [&] {
                if (thread == 0) {
                    spent = timeSpent();
                    report(spent, finished, evaluations.size() > 1);
                }
                return isCancelled() || spent >= lastShare;
            };
            SelfPlay selfPlay(m_start, evaluations, mustStop, m_cancelled);
            for (std::uint64_t number = first + thread;
                 number < end && !mustStop() && spent < endShare; number += m_threads) {
                play(selfPlay, number);
                ++finished;
            }
            if (const std::scoped_lock lock(m_mutex); !m_fault)
                m_fault = selfPlay.fault();
            // Nobody else reads the clock, so the others must not go on for long.
            if (thread == 0 && m_plan.time && spent >= endShare)
                spent = lastShare;
        });
    }

    void report(double spent, std::uint64_t finished, bool isOnTrial) const
    {
        if (!m_report)
            return;
        const double games = static_cast<double>(m_plan.games.value_or(UINT64_MAX));
        const double byGames = isOnTrial
                                   ? lastFitEnd + (1 - lastFitEnd) * static_cast<double>(finished) /
                                                      static_cast<double>(trialPairs())
                                   : roundEnds.back() * static_cast<double>(finished) / games;
        m_report(
            {std::min(std::max(spent, byGames), 1.0), isOnTrial ? m_played : finished, isOnTrial});
    }

    void explore(double endShare, bool isLast)
    {
        const double share = endShare / roundEnds.back();
        const std::uint64_t end =
            m_plan.games ? std::llround(share * static_cast<double>(*m_plan.games)) : UINT64_MAX;

        std::map<std::uint64_t, TrainingGame> games;
        std::size_t size = 0;
        playGames(m_numbered, end, endShare, isLast ? endShare : roundEnds.back(), {m_latest},
                  [&](SelfPlay &selfPlay, std::uint64_t number) {
                      TrainingGame game = selfPlay.explore(hashCombine(m_plan.seed, number));
                      const std::scoped_lock lock(m_mutex);
                      ++m_played;
                      m_numbered = std::max(m_numbered, number + 1);
                      size += occurrencesIn(game);
                      games[number] = std::move(game);
                      for (; size > mostOccurrences; games.erase(games.begin()))
                          size -= occurrencesIn(games.begin()->second);
                      for (; size + m_size > mostOccurrences; m_games.pop_front())
                          m_size -= occurrencesIn(m_games.front());
                  });
        m_size += size;
        for (auto &[number, game] : games)
            m_games.push_back(std::move(game));
    }

    /// The earliest games were judged by the worst weights.
    void forgetOldGames()
    {
        const std::size_t kept = m_played - m_played / 4;
        for (; m_games.size() > kept; m_games.pop_front())
            m_size -= occurrencesIn(m_games.front());
    }

    std::uint64_t trialPairs() const
    {
        return std::clamp<std::uint64_t>(m_plan.games.value_or(UINT64_MAX) / 12, 4,
                                         mostTrialGames / 2);
    }

    /// Each opening is played from every seat.
    void holdTrial(Learnt &learnt)
    {
        const std::size_t seats = m_old->analysis().contestants.size();
        std::vector<std::vector<double>> scores(trialPairs());
        playGames(0, scores.size(), 1, 1, {m_latest, m_old},
                  [&](SelfPlay &selfPlay, std::uint64_t number) {
                      for (std::size_t seat = 0; seat < seats; ++seat) {
                          if (const std::optional<double> score =
                                  selfPlay.compete(hashCombine(~m_plan.seed, number), seat))
                              scores[number].push_back(*score);
                      }
                  });
        double points = 0;
        for (const std::vector<double> &round : scores) {
            if (round.size() == seats) {
                learnt.trialGames += seats;
                points += std::accumulate(round.begin(), round.end(), 0.0);
            }
        }
        learnt.trialScore =
            points / static_cast<double>(std::max<std::uint64_t>(learnt.trialGames, 1));
    }

    const Game &m_start;
    std::shared_ptr<const Evaluation> m_old;
    const LearningPlan &m_plan;
    const std::atomic<bool> *m_cancelled;
    const std::function<void(const LearningProgress &)> &m_report;
    unsigned m_threads;
    Budget m_clock{.clock = m_plan.clock};
    std::chrono::nanoseconds m_began = m_clock.now();

    std::shared_ptr<const Evaluation> m_latest;
    std::mutex m_mutex; ///< for the rest, while threads play
    std::optional<Diagnostic> m_fault;
    std::deque<TrainingGame> m_games;
    std::size_t m_size = 0; ///< of those, in occurrences
    std::uint64_t m_played = 0;
    std::uint64_t m_numbered = 0;
};

} // namespace

bool canLearn(const RulesAnalysis &analysis)
{
    return analysis.contestants.size() > 1;
}

Learnt learn(const Game &start, std::shared_ptr<const Evaluation> evaluation,
             const LearningPlan &plan, const std::atomic<bool> *cancelled,
             const std::function<void(const LearningProgress &)> &report)
{
    return Learner(start, std::move(evaluation), plan, cancelled, report).run();
}

} // namespace karakuri::zrf
