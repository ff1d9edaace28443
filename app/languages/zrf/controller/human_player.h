#pragma once

#include "runtimes/zrf/ai/game_player.h"

#include <utility>

namespace karakuri::zrf {

/// Whoever is at the screen. The board offers moves only while this player has been asked for one.
class HumanPlayer : public GamePlayer {
public:
    void ask(Question, Reply reply) override { m_reply = std::move(reply); }
    void cancel() override { m_reply = nullptr; }

    bool isAsked() const { return m_reply != nullptr; }
    /// Ignored out of turn.
    void choose(const Move &move)
    {
        if (const Reply reply = std::exchange(m_reply, nullptr))
            reply(move);
    }

private:
    Reply m_reply;
};

} // namespace karakuri::zrf
