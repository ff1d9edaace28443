#include "app/languages/zrf/outside/json_messages.h"
#include "app/languages/zrf/outside/protocol.h"

#include <QJsonDocument>

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Each message is answered by exactly one line.
class JsonProtocol : public Protocol {
public:
    Step greet(const Rules &rules) override { return say(greetingFor(rules)); }
    Step ask(const MoveRequest &request) override { return say(writeRequest(request)); }

    Step hear(const QByteArray &line, const MoveRequest *request) override
    {
        const QJsonDocument reply = QJsonDocument::fromJson(line);
        if (!reply.isObject())
            return PlayerFailure{
                Message::tr("It wrote “%1”, which is not a JSON object.").arg(excerptOf(line))};
        if (reply["error"].isString()) {
            return PlayerFailure{Message::tr("It reported an error: %1")
                                     .arg(excerptOf(reply["error"].toString().toUtf8())),
                                 m_hasGreeted};
        }
        if (!std::exchange(m_hasGreeted, true))
            return Ready{};
        if (!request)
            return PlayerFailure{
                Message::tr("It wrote “%1” without being asked.").arg(excerptOf(line))};
        if (!reply["move"].isString())
            return PlayerFailure{
                Message::tr("Its answer “%1” names no move.").arg(excerptOf(line))};
        return moveIn(reply, request->question);
    }

private:
    static Say say(const QJsonObject &message)
    {
        return {QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n'};
    }

    static Step moveIn(const QJsonDocument &reply, const GamePlayer::Question &question)
    {
        const std::string text = reply["move"].toString().toStdString();
        const auto found = std::ranges::find(question.notations, text);
        Moved moved{Move::resignation(question.situation.player)};
        if (found != question.notations.end())
            moved.move = question.situation.moves[found - question.notations.begin()];
        else if (text != "Resign")
            return illegalMove(QByteArray::fromStdString(text));
        if (const double spent = reply["spent-ms"].toDouble(-1); spent >= 0 && spent < INT_MAX)
            moved.processorTime = std::chrono::nanoseconds(static_cast<std::int64_t>(spent * 1e6));
        return moved;
    }

    bool m_hasGreeted = false;
};

} // namespace

std::unique_ptr<Protocol> createJsonProtocol()
{
    return std::make_unique<JsonProtocol>();
}

} // namespace karakuri::zrf
