#include "app/cli/playtest/json_lines.h"

#include "app/cli/support/console.h"
#include "app/common/messages.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>
#include <cmath>

namespace karakuri::cli {

using Ending = zrf::GameSummary::Ending;

namespace {

constexpr int formatVersion = 1;

QJsonValue resultOf(const zrf::GameSummary &game)
{
    switch (game.ending) {
    case Ending::Win: return toQString(game.winner);
    case Ending::Draw: return "draw";
    case Ending::Loss: return "loss";
    case Ending::Unfinished: break;
    }
    return QJsonValue::Null;
}

/// Reads members of the right types, and remembers the first that is not.
class Reader {
public:
    const QString &faultyKey() const { return m_faultyKey; }
    void blame(const QString &key) { m_faultyKey = m_faultyKey.isEmpty() ? key : m_faultyKey; }

    QJsonValue member(const QJsonValue &object, const QString &key, QJsonValue::Type type)
    {
        if (object[key].type() != type)
            blame(key);
        return object[key];
    }

    std::string text(const QJsonValue &object, const QString &key)
    {
        return member(object, key, QJsonValue::String).toString().toStdString();
    }

    std::uint64_t count(const QJsonValue &object, const QString &key)
    {
        const qint64 number = object[key].toInteger(-1);
        if (number < 0)
            blame(key);
        return static_cast<std::uint64_t>(number);
    }

    QJsonArray array(const QJsonValue &object, const QString &key, QJsonValue::Type itemType)
    {
        QJsonArray items = member(object, key, QJsonValue::Array).toArray();
        for (const QJsonValue item : std::as_const(items)) {
            if (item.type() != itemType)
                blame(key);
        }
        return items;
    }

    std::vector<int> numbers(const QJsonValue &object, const QString &key)
    {
        std::vector<int> numbers;
        for (const QJsonValue item : array(object, key, QJsonValue::Double))
            numbers.push_back(item.toInt());
        return numbers;
    }

private:
    QString m_faultyKey;
};

void readResult(Reader &reader, const QJsonValue &result, zrf::GameSummary &game)
{
    const std::string word = result.toString().toStdString();
    const auto hasWon = [&](const zrf::GameSummary::Seat &seat) { return seat.player == word; };
    if (std::any_of(game.seats.begin(), game.seats.end(), hasWon)) {
        game.ending = Ending::Win;
        game.winner = word;
    } else if (word == "draw" || word == "loss") {
        game.ending = word == "draw" ? Ending::Draw : Ending::Loss;
    } else if (!result.isNull()) {
        reader.blame("result");
    }
}

/// The members that only some games have.
void writeMatchDetails(const zrf::GameSummary &game, QJsonObject &object)
{
    QJsonObject times;
    for (const zrf::GameSummary::Seat &seat : game.seats) {
        if (seat.turns > 0)
            times[toQString(seat.player)] = QJsonObject{
                {"turns", qint64(seat.turns)}, {"microseconds", qint64(seat.microseconds)}};
    }
    if (!times.isEmpty())
        object["times"] = times;
    if (game.pair)
        object["pair"] = qint64(*game.pair);
    if (game.openingPlies > 0)
        object["opening"] = qint64(game.openingPlies);
    if (game.forfeit)
        object["forfeit"] = QJsonObject{{"player", toQString(game.forfeit->player)},
                                        {"reason", toQString(game.forfeit->reason.english())}};
    if (game.sprt)
        object["sprt"] = QJsonArray{game.sprt->elo0, game.sprt->elo1};
}

void readMatchDetails(Reader &reader, const QJsonValue &object, zrf::GameSummary &game)
{
    for (zrf::GameSummary::Seat &seat : game.seats) {
        if (const QJsonValue time = object["times"][toQString(seat.player)]; !time.isUndefined()) {
            seat.turns = reader.count(time, "turns");
            seat.microseconds = reader.count(time, "microseconds");
        }
    }
    if (!object["pair"].isUndefined())
        game.pair = reader.count(object, "pair");
    if (!object["opening"].isUndefined())
        game.openingPlies = reader.count(object, "opening");
    if (const QJsonValue forfeit = object["forfeit"]; !forfeit.isUndefined())
        game.forfeit = {reader.text(forfeit, "player"),
                        Message::verbatim(reader.text(forfeit, "reason"))};
    if (!object["sprt"].isUndefined()) {
        const std::vector<int> bounds = reader.numbers(object, "sprt");
        game.sprt = bounds.size() == 2 ? zrf::Sprt{bounds[0], bounds[1]} : zrf::Sprt();
        if (!isValid(*game.sprt))
            reader.blame("sprt");
    }
}

} // namespace

QJsonObject toJson(const zrf::PairTally &tally, const std::optional<zrf::Sprt> &sprt)
{
    const auto eloOf = [](double score) {
        const double elo = zrf::eloOfScore(score);
        return std::isinf(elo) ? QJsonValue() : elo;
    };
    const auto [score, low, high] = zrf::estimateScore(tally.pairs());
    QJsonObject rating{
        {"player", toQString(tally.player())},
        {"pairs", toJsonArray(tally.pairs(), [](std::uint64_t count) { return qint64(count); })},
        {"score", score},
        {"score-interval", QJsonArray{low, high}},
        {"elo", eloOf(score)},
        {"elo-interval", QJsonArray{eloOf(low), eloOf(high)}}};
    if (sprt) {
        constexpr std::array verdicts{"undecided", "failed", "passed"};
        rating["llr"] = logLikelihoodRatio(tally.pairs(), *sprt);
        rating["verdict"] = verdicts[static_cast<std::size_t>(verdictOf(tally.pairs(), *sprt))];
    }
    return rating;
}

QJsonObject toJson(const zrf::GameSummary &game)
{
    QJsonObject seats;
    QJsonArray players;
    for (const zrf::GameSummary::Seat &seat : game.seats) {
        seats[toQString(seat.player)] = toQString(seat.strategy);
        players.append(toQString(seat.player));
    }
    QJsonObject pieces;
    for (const auto &[name, use] : game.pieces) {
        pieces[toQString(name)] = QJsonObject{{"bought", qint64(use.bought)},
                                              {"moved", qint64(use.moved)},
                                              {"takes", qint64(use.takes)},
                                              {"taken", qint64(use.taken)}};
    }
    QJsonArray tracks;
    for (const zrf::Track &track : game.tracks) {
        tracks.append(QJsonObject{{"title", toQString(track.title)},
                                  {"player", toQString(track.player)},
                                  {"values", toJsonArray(track.values)}});
    }
    QJsonObject object{{"version", formatVersion},
                       {"series", toQString(game.series)},
                       {"fingerprint", toQString(game.fingerprint)},
                       {"rules", toQString(game.rules)},
                       {"swap", game.swapsSeats.value_or(false)},
                       {"game", qint64(game.number)},
                       {"seed", qint64(game.seed)},
                       {"players", players},
                       {"seats", seats},
                       {"plies", qint64(game.moves.size())},
                       {"result", resultOf(game)},
                       {"choices", qint64(game.choices)},
                       {"pieces", pieces},
                       {"tracks", tracks},
                       {"idle-lines", toJsonArray(game.idleLines)},
                       {"moves", toJsonArray(game.moves)}};
    writeMatchDetails(game, object);
    return object;
}

Result<zrf::GameSummary> readGameSummary(const QByteArray &line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    const QJsonValue object = document.object();
    if (!document.isObject() || !object["version"].isDouble())
        return Message::tr("This is not a whole line from “match --json”");
    if (object["version"] != formatVersion)
        return Message::tr("This line is in a format that only a newer Karakuri can read");

    Reader reader;
    zrf::GameSummary game{.series = reader.text(object, "series"),
                          .fingerprint = reader.text(object, "fingerprint"),
                          .number = reader.count(object, "game"),
                          .seed = reader.count(object, "seed"),
                          .choices = reader.count(object, "choices"),
                          .idleLines = reader.numbers(object, "idle-lines")};
    // Early lines lack these two. Outside a comparison, their series is titled by the rules.
    game.rules = object["rules"].isUndefined() ? game.series : reader.text(object, "rules");
    if (!object["swap"].isUndefined())
        game.swapsSeats = reader.member(object, "swap", QJsonValue::Bool).toBool();
    const QJsonValue seats = reader.member(object, "seats", QJsonValue::Object);
    for (const QJsonValue player : reader.array(object, "players", QJsonValue::String))
        game.seats.push_back(
            {player.toString().toStdString(), reader.text(seats, player.toString())});
    readResult(reader, object["result"], game);
    readMatchDetails(reader, object, game);
    for (const QJsonValue move : reader.array(object, "moves", QJsonValue::String))
        game.moves.push_back(move.toString().toStdString());
    const QJsonObject pieces = reader.member(object, "pieces", QJsonValue::Object).toObject();
    for (const QString &name : pieces.keys()) {
        const QJsonValue use = pieces[name];
        game.pieces[name.toStdString()] = {reader.count(use, "bought"), reader.count(use, "moved"),
                                           reader.count(use, "takes"), reader.count(use, "taken")};
    }
    for (const QJsonValue track : reader.array(object, "tracks", QJsonValue::Object))
        game.tracks.push_back({reader.text(track, "title"), reader.text(track, "player"),
                               reader.numbers(track, "values")});
    if (!reader.faultyKey().isEmpty())
        return Message::tr("“%1” is missing or has the wrong kind of value")
            .arg(reader.faultyKey().toStdString());
    return game;
}

} // namespace karakuri::cli
