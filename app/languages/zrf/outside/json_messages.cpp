#include "app/languages/zrf/outside/json_messages.h"

#include "app/common/messages.h"
#include "app/languages/zrf/outside/processor_time.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/model/code.h"

#include <QJsonArray>

#include <algorithm>
#include <unordered_map>

namespace karakuri::zrf {

namespace {

QJsonArray writeTexts(const std::vector<std::string> &texts)
{
    QJsonArray array;
    for (const std::string &text : texts)
        array << toQString(text);
    return array;
}

std::vector<std::string> readTexts(const QJsonValue &array)
{
    std::vector<std::string> texts;
    for (const QJsonValue text : array.toArray())
        texts.push_back(text.toString().toStdString());
    return texts;
}

QJsonObject writeUnseen(const Rules &rules, const Piece &piece)
{
    QJsonArray attributes;
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (piece.has(index))
            attributes << toQString(rules.attributes[index].name);
    }
    return {{"owner", toQString(rules.players[piece.owner].name)},
            {"piece", piece.exists() ? toQString(rules.pieces[piece.type].name) : QJsonValue()},
            {"attributes", attributes}};
}

std::optional<Piece> readUnseen(const Rules &rules, const QJsonValue &json)
{
    const std::optional<Player> owner = rules.findPlayer(json["owner"].toString().toStdString());
    const std::optional<TypeId> type =
        json["piece"].isNull() ? noType : rules.findType(json["piece"].toString().toStdString());
    if (!owner || !type || !rules.hidesPieces)
        return std::nullopt;
    if (*type != noType && !rules.code->pieces[*type].hiddenWhen)
        return std::nullopt;
    Piece piece{*type, *owner};
    const QJsonArray attributes = json["attributes"].toArray();
    for (std::size_t index = 0; index < rules.attributes.size(); ++index)
        piece.set(index, attributes.contains(toQString(rules.attributes[index].name)));
    return piece;
}

QJsonObject writeBudget(const Budget &budget)
{
    QJsonObject json{{"threads", qint64(budget.threads)}, {"cpu-time", budget.clock != nullptr}};
    if (budget.nodes)
        json["nodes"] = qint64(*budget.nodes);
    if (budget.time)
        json["time-ms"] = qint64(budget.time->count());
    if (budget.turnTime)
        json["turn-ms"] = qint64(budget.turnTime->count());
    return json;
}

Budget readBudget(const QJsonValue &json, Budget budget)
{
    const auto timeOf = [&](const char *key) {
        const std::chrono::milliseconds time(json[key].toInt());
        return time.count() > 0 ? std::optional(time) : std::nullopt;
    };
    const qint64 nodes = json["nodes"].toInteger();
    if (nodes > 0 || timeOf("time-ms") || timeOf("turn-ms")) {
        budget.nodes = nodes > 0 ? std::optional<std::uint64_t>(nodes) : std::nullopt;
        budget.time = timeOf("time-ms");
        budget.turnTime = timeOf("turn-ms");
    }
    budget.threads = std::clamp<int>(json["threads"].toInt(1), 1, mostSearchThreads);
    budget.clock = json["cpu-time"].toBool() ? processorTime : nullptr;
    return budget;
}

Message misfit(const char *key, const Message &detail)
{
    return Message::tr("“%1” does not fit this engine's rules: %2").arg(key).arg(detail);
}

Result<Position> positionIn(const Rules &rules, const QJsonObject &message, const char *key)
{
    Result<Position, Diagnostic> position =
        readPosition(rules, message[key].toString().toStdString());
    if (!position)
        return misfit(key, position.error().message);
    return std::move(*position);
}

/// In the order of the message, on which a seeded choice depends. A view of a view may hide more,
/// so only rules without secrets are sure to give the same moves again.
std::optional<Message> takeMoves(const Game &game, const std::vector<std::string> &legal,
                                 GamePlayer::Question &question)
{
    std::unordered_map<std::string_view, const Move *> known;
    for (std::size_t index = 0; index < game.notations().size(); ++index)
        known[game.notations()[index]] = &game.legalMoves()[index];
    const bool mustAgree = !game.rules().hidesPieces;
    for (const std::string &notation : legal) {
        if (const auto found = known.extract(notation)) {
            question.notations.push_back(notation);
            question.situation.moves.push_back(*found.mapped());
        } else if (mustAgree) {
            return Message::tr("they do not allow %1").arg(notation);
        }
    }
    if (mustAgree && !known.empty())
        return Message::tr("they also allow %1").arg(known.begin()->first);
    if (question.notations.empty())
        return Message::tr("they allow none of its moves");
    return std::nullopt;
}

} // namespace

QJsonObject greetingFor(const Rules &rules)
{
    QJsonObject parameters;
    for (const Parameter &parameter : rules.parameters)
        parameters[toQString(parameter.name)] = parameter.value;
    QJsonArray players;
    for (const Player player : contestantsOf(rules))
        players << toQString(rules.players[player].name);
    return {{"type", "hello"},
            {"version", playerProtocolVersion},
            {"variant", toQString(rules.title)},
            {"parameters", parameters},
            {"players", players}};
}

QJsonObject writeRequest(const MoveRequest &request)
{
    const GamePlayer::Question &question = request.question;
    const Rules &rules = *question.rules;
    const Situation &situation = question.situation;
    QJsonArray unseen;
    for (const Piece &piece : situation.unseen)
        unseen << writeUnseen(rules, piece);
    QJsonObject message{{"type", "move"},
                        {"new-game", request.isNewGame},
                        {"player", toQString(rules.players[situation.player].name)},
                        {"legal", writeTexts(question.notations)},
                        {"position", toQString(writePosition(rules, situation.position))},
                        {"history", writeTexts(question.history)},
                        {"unseen", unseen},
                        {"actions", qint64(situation.actionsThisTurn)},
                        {"budget", writeBudget(request.budget)},
                        {"seed", QString::number(request.seed)}};
    if (question.openGame)
        message["start"] = toQString(writePosition(rules, question.openGame->positionAfter(0)));
    return message;
}

RequestReader::RequestReader(std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_follower(m_rules, [](const Game &game, const std::string &text) {
          return game.findMove(text);
      })
{}

Result<MoveRequest> RequestReader::read(const QJsonObject &message, const Budget &usual)
{
    const Rules &rules = *m_rules;
    const Result<Position> position = positionIn(rules, message, "position");
    if (!position)
        return position.error();
    GamePlayer::Question question{.rules = m_rules, .history = readTexts(message["history"])};
    const Result<Game> game = gameIn(message, *position, question.history);
    if (!game)
        return game.error();

    Situation &situation = question.situation;
    situation.player = game->turn().chooser;
    situation.position = *position;
    if (!rules.hidesPieces)
        situation.turnHashes = game->turnHashes();
    situation.actionsThisTurn = std::max(message["actions"].toInt(), 0);
    if (const std::optional<Message> fault =
            takeMoves(*game, readTexts(message["legal"]), question))
        return misfit("legal", *fault);
    for (const QJsonValue json : message["unseen"].toArray()) {
        const std::optional<Piece> piece = readUnseen(rules, json);
        if (!piece)
            return misfit("unseen", Message::tr("they hide no such piece"));
        situation.unseen.push_back(*piece);
    }
    return MoveRequest{std::move(question), readBudget(message["budget"], usual),
                       message["seed"].toVariant().toULongLong(), message["new-game"].toBool()};
}

/// Where nothing is hidden the game is played through, for the positions that may be repeated.
Result<Game> RequestReader::gameIn(const QJsonObject &message, const Position &position,
                                   const std::vector<std::string> &history)
{
    if (!message.contains("start"))
        return m_follower.follow(position, {});
    const Result<Position> start = positionIn(*m_rules, message, "start");
    if (!start)
        return start.error();
    Result<Game> game = m_follower.follow(*start, history);
    if (!game)
        return misfit("history", game.error());
    if (game->position().hash() != position.hash())
        return misfit("history", Message::tr("it leads to another position"));
    return game;
}

} // namespace karakuri::zrf
