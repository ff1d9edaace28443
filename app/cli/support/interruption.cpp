#include "app/cli/support/interruption.h"

#include <QtGlobal>

#include <chrono>
#include <csignal>
#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace karakuri::cli {

namespace {

using SignalClock = std::chrono::steady_clock;

std::atomic<bool> isStopRequested = false;
std::atomic<int> deferredSignal = 0;
std::atomic<SignalClock::time_point> deferredSince;

void dieBySignal(int number)
{
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void defer(int number)
{
    // One interruption may come twice: `timeout` signals both the process and its group.
    if (deferredSignal.exchange(number) == 0)
        deferredSince = SignalClock::now();
    else if (SignalClock::now() - deferredSince.load() > std::chrono::seconds(1))
        dieBySignal(number);
    isStopRequested = true;
#ifdef Q_OS_UNIX
    // Ctrl+C also ends whatever reads our output.
    std::signal(SIGPIPE, SIG_IGN);
    // A read that was waiting starts again, and finds the end.
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
#endif
}

} // namespace

void deferInterruptions()
{
    const auto catchUnlessIgnored = [](int number) {
        // A signal that `nohup` has turned off stays off.
        if (std::signal(number, defer) == SIG_IGN)
            std::signal(number, SIG_IGN);
    };
    catchUnlessIgnored(SIGINT);
    catchUnlessIgnored(SIGTERM);
#ifdef Q_OS_UNIX
    catchUnlessIgnored(SIGHUP);
#endif
}

std::atomic<bool> &stopRequested()
{
    return isStopRequested;
}

void raiseDeferredSignal()
{
    if (deferredSignal != 0)
        dieBySignal(deferredSignal);
}

} // namespace karakuri::cli
