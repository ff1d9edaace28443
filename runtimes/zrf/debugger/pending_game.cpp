#include "runtimes/zrf/debugger/pending_game.h"

namespace karakuri::zrf {

namespace {
constexpr Allowance allowanceAtOnce{1'000'000};
constexpr std::chrono::milliseconds pollInterval{1};
} // namespace

PendingGame::PendingGame(const std::function<Game(const Allowance &)> &work)
    : m_done(work(allowanceAtOnce))
{
    if (!m_done->wasInterrupted())
        return;
    m_done.reset();
    m_future = std::async(std::launch::async, work, Allowance{.cancelled = &m_cancelled});
}

PendingGame::~PendingGame()
{
    m_cancelled = true;
    if (m_future.valid())
        m_future.wait();
}

const Game *PendingGame::await(Gate &gate) const
{
    if (m_done)
        return &*m_done;
    while (m_future.wait_for(pollInterval) != std::future_status::ready) {
        if (gate.shouldYield())
            return nullptr;
    }
    return &m_future.get();
}

} // namespace karakuri::zrf
