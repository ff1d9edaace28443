#pragma once

#include "app/languages/zrf/outside/game_follower.h"
#include "runtimes/zrf/lab/competitor.h"

#include <QJsonObject>

/// What Karakuri tells a player in JSON lines. docs/outside-players.md gives the format. It speaks
/// in names alone, so the two ends may be different releases.
namespace karakuri::zrf {

inline constexpr int playerProtocolVersion = 1;
inline constexpr unsigned mostSearchThreads = 256;

QJsonObject greetingFor(const Rules &rules);
QJsonObject writeRequest(const MoveRequest &request);

/// Makes of each message the very request that was written, but for Question::openGame.
class RequestReader {
public:
    explicit RequestReader(std::shared_ptr<const Rules> rules);

    /// `usual` is the budget for whatever the message does not say.
    Result<MoveRequest> read(const QJsonObject &message, const Budget &usual);

private:
    Result<Game> gameIn(const QJsonObject &message, const Position &position,
                        const std::vector<std::string> &history);

    std::shared_ptr<const Rules> m_rules;
    GameFollower m_follower;
};

} // namespace karakuri::zrf
