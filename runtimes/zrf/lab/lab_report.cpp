#include "runtimes/zrf/lab/lab_report.h"

#include "runtimes/core/debug/survey.h"
#include "runtimes/zrf/ai/number_text.h"
#include "runtimes/zrf/lab/match_report.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace karakuri::zrf {

namespace {

constexpr double significance = 0.05;
/// With fewer, the normal approximation finds differences that are not there.
constexpr std::uint64_t fewestGamesToCompare = 20;
constexpr std::size_t mostTrackRows = 12;

Message text(std::string_view words)
{
    return Message::verbatim(words);
}

std::vector<Message> shareRow(Message title, std::uint64_t part, std::uint64_t whole)
{
    const Share share = shareOf(part, whole);
    return {std::move(title), text(std::to_string(part)), text(percent(share.percent / 100)),
            text(decimal(std::abs(share.low), 0) + "–" + percent(share.high / 100))};
}

/// A few games that all end alike are no proof that the next will, so each side of a comparison is
/// given one game of each kind, as Agresti and Caffo advise.
Sample adjusted(Sample shares)
{
    shares.add(0);
    shares.add(1);
    return shares;
}

/// What is more than noise in the second, at that level.
std::vector<Message> findings(const Statistics &base, const Statistics &other, double level)
{
    std::vector<Message> found;
    const auto test = [&](const Sample &before, const Sample &after, Message up, Message down) {
        if (const Difference difference = differenceBetween(before, after);
            difference.pValue < level)
            found.push_back(difference.amount > 0 ? std::move(up) : std::move(down));
    };
    const std::string first = base.players.empty() ? "" : base.players.front().name;
    test(adjusted(base.firstPlayerScore), adjusted(other.firstPlayerScore),
         Message::tr("%1 does better").arg(first), Message::tr("%1 does worse").arg(first));
    test(adjusted(base.drawShare), adjusted(other.drawShare),
         Message::tr("fewer games are decided"), Message::tr("more games are decided"));
    test(base.length, other.length, Message::tr("games are longer"),
         Message::tr("games are shorter"));
    return found;
}

Message verdict(const Statistics &base, const Statistics &other, std::size_t comparisons)
{
    if (std::min(base.games, other.games) < fewestGamesToCompare)
        return Message::tr("Too few games to tell: play at least %1").arg(fewestGamesToCompare);
    // Bonferroni's correction: the more that is tested, the more flukes there are to be found.
    constexpr double measures = 3;
    const std::vector<Message> found =
        findings(base, other, significance / (measures * static_cast<double>(comparisons)));
    if (found.empty())
        return Message::tr("No more than noise");
    Message list = found.front();
    for (std::size_t index = 1; index < found.size(); ++index)
        list = Message::tr("%1, and %2").arg(list).arg(found[index]);
    return Message::tr("More than noise: %1").arg(list);
}

Section idleLinesSection(const Statistics &statistics)
{
    std::string lines;
    for (const int line : statistics.idleLines)
        lines += (lines.empty() ? "" : ", ") + std::to_string(line);
    return {Message::tr("Unused rules"),
            {lines.empty() ? Message::tr("Every line that can produce a move did so.")
                           : Message::tr("These lines never produced a move: %1").arg(lines)}};
}

/// A spreadsheet would run text that begins like a formula.
std::string csvText(std::string_view value)
{
    const bool isRisky = value.find_first_of("=+-@\t\r") == 0;
    std::string field = isRisky ? "\"'" : "\"";
    for (const char character : value)
        field += character == '"' ? std::string("\"\"") : std::string(1, character);
    return field + '"';
}

std::string csvRow(const Series &series, const GameSummary &game,
                   const std::set<std::string> &pieces)
{
    constexpr std::array endings{"unfinished", "win", "draw", "loss"};
    std::string seats;
    for (const GameSummary::Seat &seat : game.seats)
        seats += (seats.empty() ? "" : " ") + seat.player + ":" + seat.strategy;
    const double plies = std::max(static_cast<double>(game.moves.size()), 1.0);
    std::string row = "1," + csvText(series.title) + ',' + std::to_string(game.number) + ',' +
                      std::to_string(game.seed) + ',' + csvText(seats) + ',' +
                      endings[static_cast<std::size_t>(game.ending)] + ',' + csvText(game.winner) +
                      ',' + std::to_string(game.moves.size()) + ',' +
                      decimal(static_cast<double>(game.choices) / plies, 2);
    for (const std::string &piece : pieces) {
        const PieceUse use = game.pieces.contains(piece) ? game.pieces.at(piece) : PieceUse();
        for (const std::uint64_t count : {use.bought, use.moved, use.takes, use.taken})
            row += ',' + std::to_string(count);
    }
    return row + "\r\n";
}

} // namespace

std::vector<EndingCount> endingsOf(const Statistics &statistics)
{
    std::vector<EndingCount> endings;
    for (const WinCount &player : statistics.players)
        endings.push_back({Message::tr("%1 wins").arg(player.name), player.wins});
    if (statistics.losses > 0)
        endings.push_back({Message::tr("Lost, with no winner"), statistics.losses});
    endings.push_back({Message::tr("Drawn"), statistics.draws});
    endings.push_back({Message::tr("Unfinished"), statistics.unfinished});
    return endings;
}

Message titleOfTrack(const std::string &title)
{
    return title.empty() ? Message::tr("Pieces on the board") : text(title);
}

Message describeEnding(const GameSummary &game)
{
    switch (game.ending) {
    case GameSummary::Ending::Win: return Message::tr("%1 wins").arg(game.winner);
    case GameSummary::Ending::Draw: return Message::tr("Drawn");
    case GameSummary::Ending::Loss: return Message::tr("Lost, with no winner");
    case GameSummary::Ending::Unfinished: break;
    }
    return Message::tr("Unfinished");
}

Section resultsSection(const Statistics &statistics)
{
    Section section{.title = Message::tr("Results"),
                    .columns = {Message::tr("Result"), Message::tr("Games"), Message::tr("Share"),
                                Message::tr("95% interval")}};
    for (const EndingCount &ending : endingsOf(statistics))
        section.rows.push_back(shareRow(ending.title, ending.games, statistics.games));
    for (const WinCount &strategy : statistics.strategies) {
        if (statistics.strategies.size() > 1)
            section.rows.push_back(shareRow(Message::tr("%1 wins").arg(strategy.name),
                                            strategy.wins, statistics.games));
    }
    if (const std::vector<std::size_t> &lengths = statistics.lengths; !lengths.empty()) {
        section.paragraphs = {
            Message::tr("Games: %1. Plies in a game: %2 on average, from %3 to %4. "
                        "Legal moves at a ply: %5 on average.")
                .arg(statistics.games)
                .arg(decimal(statistics.length.mean(), 1))
                .arg(lengths.front())
                .arg(lengths.back())
                .arg(decimal(statistics.branching, 1))};
    }
    return section;
}

Section piecesSection(const Statistics &statistics)
{
    Section section{
        .title = Message::tr("Pieces"),
        .paragraphs = {Message::tr("Times in a game, on average, for all players together.")},
        .columns = {Message::tr("Piece"), Message::tr("Bought or dropped"), Message::tr("Moved"),
                    Message::tr("Takes"), Message::tr("Is taken")}};
    for (const auto &[name, use] : statistics.pieces) {
        std::vector<Message> &row = section.rows.emplace_back(1, text(name));
        for (const std::uint64_t count : {use.bought, use.moved, use.takes, use.taken})
            row.push_back(text(
                decimal(static_cast<double>(count) / static_cast<double>(statistics.games), 2)));
    }
    return section;
}

Section tracksSection(const Statistics &statistics)
{
    Section section{.title = Message::tr("Over time"),
                    .paragraphs = {Message::tr(
                        "Averages as a round begins, over the games that lasted so long.")},
                    .columns = {Message::tr("Round"), Message::tr("Games")}};
    if (statistics.tracks.empty())
        return section;
    Message players;
    for (const MeanTrack &track : statistics.tracks) {
        if (track.title != statistics.tracks.front().title)
            break;
        players = players.isEmpty() ? text(track.player)
                                    : Message::tr("%1 / %2").arg(players).arg(track.player);
    }
    section.paragraphs.push_back(Message::tr("Each cell shows %1.").arg(players));

    const std::vector<Sample> &rounds = statistics.tracks.front().rounds;
    const std::size_t stride = (rounds.size() + mostTrackRows - 1) / mostTrackRows;
    for (std::size_t round = 0; round < rounds.size(); round += stride) {
        std::vector<std::string> cells{std::to_string(round + 1),
                                       decimal(rounds[round].count(), 0)};
        const std::string *title = nullptr;
        for (const MeanTrack &track : statistics.tracks) {
            const std::string mean =
                round < track.rounds.size() ? decimal(track.rounds[round].mean(), 1) : "";
            if (title && *title == track.title) {
                cells.back() += " / " + mean;
                continue;
            }
            title = &track.title;
            cells.push_back(mean);
            if (round == 0)
                section.columns.push_back(titleOfTrack(track.title));
        }
        std::transform(cells.begin(), cells.end(), std::back_inserter(section.rows.emplace_back()),
                       text);
    }
    return section;
}

Section comparisonSection(const std::vector<Series> &series)
{
    const Statistics base = statisticsOf(series.front());
    const std::string first = base.players.empty() ? "" : base.players.front().name;
    Section section{.title = Message::tr("Comparison"),
                    .columns = {Message::tr("Rules"), Message::tr("Games"),
                                Message::tr("%1 scores").arg(first), Message::tr("Undecided"),
                                Message::tr("Plies"), Message::tr("Against the first")}};
    for (const Series &one : series) {
        const Statistics statistics = statisticsOf(one);
        section.rows.push_back(
            {text(one.title), text(std::to_string(statistics.games)),
             text(percent(statistics.firstPlayerScore.mean())),
             text(percent(statistics.drawShare.mean())), text(decimal(statistics.length.mean(), 1)),
             &one == &series.front() ? Message() : verdict(base, statistics, series.size() - 1)});
    }
    return section;
}

Report labReport(const std::vector<Series> &series)
{
    Report report{series.size() == 1 ? Message::tr("Playtest of %1").arg(series.front().title)
                                     : Message::tr("Playtest")};
    if (series.size() > 1)
        report.sections.push_back(comparisonSection(series));
    for (const Series &one : series) {
        const Statistics statistics = statisticsOf(one);
        for (Section section :
             {resultsSection(statistics), strengthSection(one), forfeitsSection(one),
              piecesSection(statistics), tracksSection(statistics), idleLinesSection(statistics)}) {
            if (section.title.isEmpty())
                continue;
            if (series.size() > 1)
                section.title = Message::tr("%1: %2").arg(one.title).arg(section.title);
            report.sections.push_back(std::move(section));
        }
    }
    return report;
}

std::string writeCsv(const std::vector<Series> &series)
{
    std::set<std::string> pieces;
    for (const Series &one : series) {
        for (const auto &[name, use] : statisticsOf(one).pieces)
            pieces.insert(name);
    }
    std::string csv = "version,rules,game,seed,seats,ending,winner,plies,branching";
    for (const std::string &piece : pieces) {
        for (const char *use : {" bought", " moved", " takes", " taken"})
            csv += ',' + csvText(piece + use);
    }
    csv += "\r\n";
    for (const Series &one : series) {
        for (const GameSummary &game : one.games)
            csv += csvRow(one, game, pieces);
    }
    return csv;
}

} // namespace karakuri::zrf
