#include "runtimes/zrf/debugger/pending_game.h"

#include "runtimes/core/run/gate.h"

#include <algorithm>

namespace karakuri::zrf {

PendingGame::PendingGame(Work work)
    : m_work(std::move(work)), m_game(std::make_shared<Game>(m_work({m_statements})))
{}

const Game *PendingGame::await(const Host &host)
{
    while (!isDone()) {
        if (!m_task)
            retry(host.executor);
        else if (m_task())
            m_task = nullptr;
        if (!isDone() && host.gate.shouldYield())
            return nullptr;
    }
    return m_game.get();
}

bool PendingGame::isDone() const
{
    return !m_task && (!m_game->wasInterrupted() || m_statements == Allowance::usualStatements);
}

void PendingGame::retry(const Executor &executor)
{
    if (executor) {
        m_statements = Allowance::usualStatements;
        m_task = executor([work = m_work, game = m_game](const std::atomic<bool> &cancelled) {
            *game = work({.cancelled = &cancelled});
        });
    } else {
        constexpr int growth = 8;
        m_statements = std::min(m_statements * growth, Allowance::usualStatements);
        *m_game = m_work({m_statements});
    }
}

} // namespace karakuri::zrf
