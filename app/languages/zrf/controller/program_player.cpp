#include "app/languages/zrf/controller/program_player.h"

#include <QRandomGenerator>

#include <algorithm>

namespace karakuri::zrf {

using namespace std::chrono_literals;

ProgramPlayer::ProgramPlayer(const ProgramSeat &seat, FailureHandler onFailure)
    : m_budget{.turnTime = seat.turnTime}, m_onFailure(std::move(onFailure)),
      m_program(seat.command)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { begin(); });
}

void ProgramPlayer::ask(Question question, Reply reply)
{
    cancel();
    m_question = std::move(question);
    m_reply = std::move(reply);
    m_pause.start(300ms);
}

void ProgramPlayer::cancel()
{
    m_pause.stop();
    m_program.cancel();
}

void ProgramPlayer::dismiss()
{
    m_pause.stop();
    m_program.dismiss(0ms);
}

void ProgramPlayer::begin()
{
    // To the program, a game that has been taken back is another game.
    const bool isNewGame =
        std::ranges::mismatch(m_historyTold, m_question.history).in1 != m_historyTold.end();
    m_historyTold = m_question.history;
    const Move resignation = Move::resignation(m_question.situation.player);
    m_program.ask(
        {std::move(m_question), m_budget, QRandomGenerator::global()->generate64(), isNewGame},
        [reply = m_reply, onFailure = m_onFailure, resignation](const MoveAnswer &answer) {
            if (answer)
                return reply(answer->move);
            if (answer.error().isForfeit)
                reply(resignation);
            onFailure(answer.error());
        });
}

} // namespace karakuri::zrf
