#pragma once

#include "app/languages/zrf/outside/protocol.h"

#include <QElapsedTimer>
#include <QTimer>

class QProcess;

namespace karakuri::zrf {

inline constexpr std::chrono::milliseconds usualGrace{10'000};

/// Runs an outside player, and holds it to the protocol and the clock. It never waits, and so needs
/// an event loop. The program starts at the first question, and again after a failure.
class OutsideProgram {
public:
    using Reply = std::function<void(const MoveAnswer &)>;

    /// `grace` is how far past its budget the program may go before it has stalled.
    explicit OutsideProgram(ProgramCommand command, std::chrono::milliseconds grace = usualGrace);
    ~OutsideProgram();

    /// Replies later. The reply may ask again, or destroy this.
    void ask(MoveRequest request, Reply reply);
    /// No reply comes after this. A program that is still thinking is ended.
    void cancel();
    /// Lets the program end by itself, and waits that long at most before it is made to.
    void dismiss(std::chrono::milliseconds patience);

private:
    void start();
    void sendRequest();
    void readOutput();
    void readErrors();
    void noticeEnd();
    void noticeStall();
    void carryOut(const Protocol::Step &step);
    void fail(PlayerFailure failure);
    void deliver();
    void kill();
    void end();

    ProgramCommand m_command;
    std::chrono::milliseconds m_grace;

    std::unique_ptr<QProcess> m_process;
    qint64 m_processId = 0;
    std::unique_ptr<Protocol> m_protocol;
    std::shared_ptr<const Rules> m_rules; ///< of which it has been told
    bool m_isReady = false;
    qint64 m_bytesHeard = 0; ///< since the last request
    QByteArray m_lastErrors;
    std::optional<PlayerFailure> m_failure; ///< kept until there is a question to answer with it

    std::optional<MoveRequest> m_request;
    Reply m_reply;
    std::optional<ChosenMove> m_move;
    QElapsedTimer m_sinceAsked;
    QTimer m_deadline;
    QTimer m_delivery; ///< so that no reply is made from inside a signal of the process
};

} // namespace karakuri::zrf
