#include "app/languages/zrf/outside/outside_program.h"

#include "app/common/program_permit.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

constexpr qint64 mostMegabytesInAnswer = 4;
constexpr qsizetype errorBytesKept = 2'000;
constexpr int gracesForGreeting = 3;

/// Far more than is due, since a busy machine must not cost a game.
std::chrono::milliseconds patienceFor(const Budget &budget)
{
    if (budget.time || budget.turnTime)
        return 5 * std::max(budget.time.value_or(0ms), budget.turnTime.value_or(0ms));
    return std::chrono::milliseconds(budget.nodes.value_or(0));
}

std::chrono::milliseconds asInterval(std::chrono::milliseconds time)
{
    return std::min(time, std::chrono::milliseconds(INT_MAX));
}

} // namespace

OutsideProgram::OutsideProgram(ProgramCommand command, std::chrono::milliseconds grace)
    : m_command(std::move(command)), m_grace(grace)
{
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout([this] { noticeStall(); });
    m_delivery.setSingleShot(true);
    m_delivery.callOnTimeout([this] { deliver(); });
}

OutsideProgram::~OutsideProgram()
{
    end();
}

void OutsideProgram::ask(MoveRequest request, Reply reply)
{
    cancel();
    if (m_rules != request.question.rules)
        end();
    m_request = std::move(request);
    m_reply = std::move(reply);
    if (m_failure)
        m_delivery.start();
    else if (m_process)
        sendRequest();
    else
        start();
}

void OutsideProgram::cancel()
{
    if (m_request && !m_move)
        end();
    m_request.reset();
    m_move.reset();
    m_delivery.stop();
}

void OutsideProgram::dismiss(std::chrono::milliseconds patience)
{
    cancel();
    if (m_process && !m_failure) {
        m_process->disconnect();
        m_process->closeReadChannel(QProcess::StandardOutput);
        m_process->closeReadChannel(QProcess::StandardError);
        m_process->write(m_protocol->farewell());
        m_process->closeWriteChannel();
        m_process->waitForFinished(static_cast<int>(patience.count()));
    }
    end();
}

void OutsideProgram::start()
{
    if (!areProgramsPermitted())
        return fail({Message::tr("No program may be started from here."), false});
    m_rules = m_request->question.rules;
    m_request->isNewGame = true;
    m_protocol = m_command.language == ProgramCommand::Language::Uci ? createUciProtocol(m_command)
                                                                     : createJsonProtocol();
    const Protocol::Step greeting = m_protocol->greet(*m_rules);
    if (std::holds_alternative<PlayerFailure>(greeting))
        return carryOut(greeting);

    m_process = std::make_unique<QProcess>();
    QProcess *process = m_process.get();
#ifdef Q_OS_UNIX
    // In a group of its own it is ended with its children, and Ctrl+C does not make it forfeit.
    process->setChildProcessModifier([] { setpgid(0, 0); });
#endif
    QObject::connect(process, &QProcess::readyReadStandardOutput, [this] { readOutput(); });
    QObject::connect(process, &QProcess::readyReadStandardError, [this] { readErrors(); });
    QObject::connect(process, &QProcess::finished, [this] { noticeEnd(); });
    QObject::connect(process, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_processId = 0;
        fail({Message::tr("%1 could not be started: %2")
                  .arg(m_command.program.toStdString())
                  .arg(m_process->errorString().toStdString()),
              false});
    });
    m_deadline.start(asInterval(gracesForGreeting * m_grace));
    process->start(m_command.program, m_command.arguments);
    m_processId = process->processId();
    if (!m_failure)
        carryOut(greeting);
}

void OutsideProgram::sendRequest()
{
    m_bytesHeard = 0;
    m_deadline.start(asInterval(m_grace + patienceFor(m_request->budget)));
    m_sinceAsked.start();
    carryOut(m_protocol->ask(*m_request));
}

void OutsideProgram::readOutput()
{
    while (!m_failure && m_process->canReadLine()) {
        const QByteArray line = m_process->readLine();
        m_bytesHeard += line.size();
        const bool isAsked = m_isReady && m_request && !m_move;
        if (const QByteArray words = line.trimmed(); !words.isEmpty())
            carryOut(m_protocol->hear(words, isAsked ? &*m_request : nullptr));
    }
    if (m_bytesHeard + m_process->bytesAvailable() > mostMegabytesInAnswer << 20)
        fail({Message::tr("It wrote more than %1 MB for one move.").arg(mostMegabytesInAnswer)});
}

void OutsideProgram::readErrors()
{
    const QByteArray errors = m_process->readAllStandardError();
    m_bytesHeard += errors.size();
    m_lastErrors = (m_lastErrors + errors).right(errorBytesKept);
    readOutput();
}

void OutsideProgram::noticeEnd()
{
    Message reason = m_process->exitStatus() == QProcess::CrashExit
                         ? Message::tr("It crashed.")
                         : Message::tr("It ended, with status %1.").arg(m_process->exitCode());
    if (const QByteArray last = m_lastErrors.trimmed().split('\n').back(); !last.isEmpty())
        reason = Message::tr("%1 Its last words were: %2").arg(reason).arg(excerptOf(last));
    fail({reason});
}

void OutsideProgram::noticeStall()
{
    const Message reason =
        m_isReady ? Message::tr("It did not move within %1 ms.")
                  : Message::tr("It did not answer the greeting within %1 ms. Does it speak this "
                                "protocol, and flush its output?");
    fail({reason.arg(m_deadline.interval())});
}

void OutsideProgram::carryOut(const Protocol::Step &step)
{
    if (const auto *say = std::get_if<Protocol::Say>(&step)) {
        m_process->write(say->text);
    } else if (std::holds_alternative<Protocol::Ready>(step)) {
        m_isReady = true;
        sendRequest();
    } else if (const auto *moved = std::get_if<Protocol::Moved>(&step)) {
        const std::chrono::nanoseconds wallTime(m_sinceAsked.nsecsElapsed());
        m_move = {moved->move,
                  m_request->budget.clock ? moved->processorTime.value_or(wallTime) : wallTime};
        m_deadline.stop();
        m_delivery.start();
    } else if (const auto *failure = std::get_if<PlayerFailure>(&step)) {
        fail(*failure);
    }
}

void OutsideProgram::fail(PlayerFailure failure)
{
    if (!m_failure)
        m_failure = std::move(failure);
    kill();
    if (m_request)
        m_delivery.start();
}

void OutsideProgram::deliver()
{
    const MoveAnswer answer = m_move ? MoveAnswer(*m_move) : MoveAnswer(*m_failure);
    cancel();
    std::exchange(m_reply, nullptr)(answer);
}

void OutsideProgram::kill()
{
    m_deadline.stop();
    if (!m_process)
        return;
    m_process->disconnect();
#ifdef Q_OS_UNIX
    if (const auto group = static_cast<pid_t>(std::exchange(m_processId, 0)); group > 0)
        killpg(group, SIGKILL);
#endif
    m_process->kill();
}

void OutsideProgram::end()
{
    kill();
    if (m_process)
        m_process->waitForFinished();
    m_process.reset();
    m_failure.reset();
    m_isReady = false;
    m_bytesHeard = 0;
    m_lastErrors.clear();
}

} // namespace karakuri::zrf
