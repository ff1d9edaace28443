#include "runtimes/zrf/lab/statistics.h"

#include "runtimes/core/language/contains.h"

#include <algorithm>
#include <cmath>

namespace karakuri::zrf {

namespace {

void countWin(std::vector<WinCount> &counts, const std::string &name, bool isWin)
{
    auto count = std::ranges::find(counts, name, &WinCount::name);
    if (count == counts.end())
        count = counts.insert(counts.end(), {name});
    count->wins += isWin;
}

void addResult(Statistics &statistics, const GameSummary &game)
{
    using enum GameSummary::Ending;
    for (const GameSummary::Seat &seat : game.seats) {
        const bool isWin = game.ending == Win && seat.player == game.winner;
        countWin(statistics.players, seat.player, isWin);
        countWin(statistics.strategies, seat.strategy, isWin);
    }
    statistics.draws += game.ending == Draw;
    statistics.losses += game.ending == Loss;
    statistics.unfinished += game.ending == Unfinished;
    const bool isUndecided = game.ending == Draw || game.ending == Unfinished;
    const bool hasFirstWon =
        game.ending == Win && !game.seats.empty() && game.winner == game.seats.front().player;
    statistics.firstPlayerScore.add(isUndecided ? 0.5 : hasFirstWon);
    statistics.drawShare.add(isUndecided);
}

void addTrack(std::vector<MeanTrack> &means, const Track &track)
{
    auto mean = std::ranges::find_if(means, [&](const MeanTrack &other) {
        return other.title == track.title && other.player == track.player;
    });
    if (mean == means.end())
        mean = means.insert(means.end(), {track.title, track.player});
    mean->rounds.resize(std::max(mean->rounds.size(), track.values.size()));
    for (std::size_t round = 0; round < track.values.size(); ++round)
        mean->rounds[round].add(track.values[round]);
}

} // namespace

void Sample::add(double value)
{
    const double deviation = value - m_mean;
    m_mean += deviation / ++m_count;
    m_squares += deviation * (value - m_mean);
}

double Sample::varianceOfMean() const
{
    return m_count > 1 ? m_squares / (m_count - 1) / m_count : 0;
}

Difference differenceBetween(const Sample &first, const Sample &second)
{
    const double amount = second.mean() - first.mean();
    const double error = std::sqrt(first.varianceOfMean() + second.varianceOfMean());
    if (error == 0)
        return {amount, amount == 0 ? 1.0 : 0.0};
    return {amount, std::erfc(std::abs(amount) / error / std::sqrt(2.0))};
}

Statistics statisticsOf(const Series &series)
{
    Statistics statistics{.games = series.games.size()};
    double choices = 0;
    double plies = 0;
    for (const GameSummary &game : series.games) {
        addResult(statistics, game);
        statistics.length.add(static_cast<double>(game.moves.size()));
        statistics.lengths.push_back(game.moves.size());
        choices += static_cast<double>(game.choices);
        plies += static_cast<double>(game.moves.size());
        for (const auto &[name, use] : game.pieces) {
            PieceUse &total = statistics.pieces[name];
            total = {total.bought + use.bought, total.moved + use.moved, total.takes + use.takes,
                     total.taken + use.taken};
        }
        for (const Track &track : game.tracks)
            addTrack(statistics.tracks, track);
        if (&game == &series.games.front())
            statistics.idleLines = game.idleLines;
        std::erase_if(statistics.idleLines,
                      [&](int line) { return !contains(game.idleLines, line); });
    }
    std::ranges::sort(statistics.lengths);
    statistics.branching = choices / std::max(plies, 1.0);
    return statistics;
}

} // namespace karakuri::zrf
