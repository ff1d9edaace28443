#include "runtimes/zrf/lab/match.h"

#include "runtimes/zrf/ai/threads.h"
#include "runtimes/zrf/lab/rating.h"
#include "runtimes/zrf/lab/referee.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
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

/// Without the translations and the blank lines before them, which change nothing in a game.
std::uint64_t hashOfRules(std::uint64_t hash, const Rules &rules)
{
    for (FileIndex file = 0; file < rules.sources.size(); ++file) {
        const SourceFile &source = rules.sources[file];
        Offset begin = 0;
        for (const Translations::Block &block : rules.translations.blocks) {
            if (block.range.file != file)
                continue;
            const std::string_view before = source.text({begin, block.range.begin});
            hash = hashOfText(hash, before.substr(0, before.find_last_not_of(" \t\r\n") + 1));
            begin = block.range.end;
        }
        hash = hashOfText(hash, std::string_view(source.text()).substr(begin));
    }
    return hash;
}

std::string fingerprintOf(const Game &start, const MatchPlan &plan)
{
    std::uint64_t hash = hashOfRules(start.position().hash(), start.rules());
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
    struct Played {
        std::size_t fixture = 0;
        Result<GameSummary, MatchFault> game;
    };

    Match(const std::vector<Fixture> &fixtures, const MatchHost &host)
        : m_fixtures(fixtures), m_host(host)
    {
        for (const Fixture &fixture : fixtures) {
            m_size += fixture.plan.games;
            m_evaluations.push_back(fixture.plan.evaluation ? fixture.plan.evaluation
                                                            : std::make_shared<const Evaluation>(
                                                                  fixture.start.sharedRules(),
                                                                  Weights{}, host.cancelled));
        }
        const unsigned jobs = fixtures.front().plan.jobs;
        const std::uint64_t threads = std::min(jobs > 0 ? jobs : coreCount(), mostJobs);
        while (m_workers.size() < std::min(threads, m_size))
            m_workers.emplace_back([this] { work(); });
    }

    ~Match() { m_isStopping = true; }

    /// The next game in order. Nothing, once the match is over or has been cancelled.
    std::optional<Played> await()
    {
        using namespace std::chrono_literals;
        std::unique_lock lock(m_mutex);
        while (m_delivered < m_size && (!m_host.cancelled || !m_host.cancelled->load())) {
            if (auto entry = m_played.extract(m_delivered)) {
                ++m_delivered;
                return std::move(entry.mapped());
            }
            m_hasPlayed.wait_for(lock, 20ms);
        }
        return std::nullopt;
    }

private:
    struct Ticket {
        std::uint64_t number = 0;
        std::size_t fixture = 0;
        std::uint64_t game = 0;
    };

    std::optional<Ticket> takeTicket()
    {
        const std::lock_guard lock(m_mutex);
        while (m_tickets < m_size && !m_isStopping) {
            const std::uint64_t round = m_slot / m_fixtures.size();
            const std::size_t index = m_slot++ % m_fixtures.size();
            const Fixture &fixture = m_fixtures[index];
            if (round % fixture.period == 0 && round / fixture.period < fixture.plan.games)
                return Ticket{m_tickets++, index, round / fixture.period};
        }
        return std::nullopt;
    }

    void work()
    {
        std::deque<Referee> referees;
        for (const Fixture &fixture : m_fixtures)
            referees.emplace_back(fixture.start, fixture.plan, m_evaluations[referees.size()],
                                  m_isStopping);
        while (const std::optional<Ticket> ticket = takeTicket()) {
            const auto [number, fixture, index] = *ticket;
            const GameSummary *known =
                m_host.recall ? m_host.recall(fixture, m_fixtures[fixture].plan.seedOfGame(index))
                              : nullptr;
            Played played{fixture, known ? *known : referees[fixture].play(index)};
            const std::lock_guard lock(m_mutex);
            m_played.emplace(number, std::move(played));
            m_hasPlayed.notify_one();
        }
    }

    const std::vector<Fixture> &m_fixtures;
    const MatchHost &m_host;
    std::vector<std::shared_ptr<const Evaluation>> m_evaluations; ///< by fixture
    std::uint64_t m_size = 0;
    std::atomic<bool> m_isStopping = false;
    std::mutex m_mutex; ///< for the rest
    std::condition_variable m_hasPlayed;
    std::uint64_t m_slot = 0; ///< each round has one for each fixture, which may go unused
    std::uint64_t m_tickets = 0;
    std::uint64_t m_delivered = 0;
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

std::string idOf(const Fixture &fixture)
{
    std::string conditions = fingerprintOf(fixture.start, fixture.plan) + '\n' + fixture.title +
                             '\n' + seriesTitle(fixture.start.rules());
    for (const Competitor &player : fixture.plan.players)
        conditions += '\n' + player.name;
    return std::to_string(hashOfText(fixture.plan.swapsSeats, conditions) & seedMask);
}

std::optional<MatchFault> playInTurn(const std::vector<Fixture> &fixtures, const MatchHost &host)
{
    std::vector<std::string> fingerprints;
    fingerprints.reserve(fixtures.size());
    for (const Fixture &fixture : fixtures)
        fingerprints.push_back(fingerprintOf(fixture.start, fixture.plan));
    Match match(fixtures, host);
    while (std::optional<Match::Played> played = match.await()) {
        if (!played->game) {
            const MatchFault &fault = played->game.error();
            return MatchFault{fault.message, fault.inRules, played->fixture};
        }
        const Fixture &fixture = fixtures[played->fixture];
        GameSummary &summary = *played->game;
        summary.series = fixture.title;
        summary.fingerprint = fingerprints[played->fixture];
        summary.rules = seriesTitle(fixture.start.rules());
        summary.swapsSeats = fixture.plan.swapsSeats;
        summary.sprt = fixture.plan.sprt;
        if (!host.deliver(played->fixture, std::move(summary)))
            break;
    }
    return std::nullopt;
}

std::optional<MatchFault> playMatch(const Game &start, const std::string &series,
                                    const MatchPlan &plan,
                                    const std::function<void(GameSummary)> &deliver,
                                    const std::atomic<bool> *cancelled)
{
    PairTally tally;
    const auto deliverAndTest = [&](std::size_t, GameSummary game) {
        tally.add(game);
        deliver(std::move(game));
        return !plan.sprt || verdictOf(tally.pairs(), *plan.sprt) == SprtVerdict::Open;
    };
    return playInTurn({{series, start, plan}}, {.deliver = deliverAndTest, .cancelled = cancelled});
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
