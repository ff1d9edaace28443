#pragma once

#include "app/languages/zrf/outside/outside_program.h"

namespace karakuri::zrf {

/// What the user has said of an outside program in a seat. It is never stored.
struct ProgramSeat {
    ProgramCommand command;
    std::chrono::milliseconds turnTime{1'000};
};

/// An outside program in one seat. One that forfeits replies with its resignation.
class ProgramPlayer : public GamePlayer {
public:
    /// It follows the resignation, or takes the place of a reply. It may destroy this player.
    using FailureHandler = std::function<void(const PlayerFailure &)>;

    ProgramPlayer(const ProgramSeat &seat, FailureHandler onFailure);

    /// After a pause in which the eye can follow the move before.
    void ask(Question question, Reply reply) override;
    void cancel() override;
    /// Ends the program. The next question starts it again.
    void dismiss();

private:
    void begin();

    Budget m_budget;
    FailureHandler m_onFailure;
    OutsideProgram m_program;
    Question m_question;
    Reply m_reply;
    std::vector<std::string> m_historyTold;
    QTimer m_pause;
};

} // namespace karakuri::zrf
