#include "runtimes/lisp/machine/data/cons_counter.h"

#include "runtimes/lisp/machine/data/fault.h"

#include <algorithm>

namespace karakuri::lisp {

void ConsCounter::refuse()
{
    if (m_total >= countLimit())
        stop();
    throw Fault{"F1", Message::tr("The conses that were allowed are used up")};
}

void ConsCounter::start(std::uint64_t allowance)
{
    stop();
    m_allowance = allowance;
    m_counted = 0;
    resume();
}

void ConsCounter::resume()
{
    m_counted = counted();
    m_resumedAt = m_total;
    m_isCounting = true;
    updateLimit();
}

void ConsCounter::stop()
{
    m_counted = counted();
    m_isCounting = false;
    updateLimit();
}

void ConsCounter::enterErrorset(std::uint64_t allowance)
{
    m_errorsetLimits.push_back(std::min(m_errorsetLimits.back(), m_total + allowance));
    updateLimit();
}

void ConsCounter::leaveErrorset()
{
    m_errorsetLimits.pop_back();
    updateLimit();
}

std::uint64_t ConsCounter::countLimit() const
{
    return m_isCounting ? m_resumedAt + (m_allowance - m_counted) : unlimited;
}

void ConsCounter::updateLimit()
{
    m_limit = std::min(countLimit(), m_errorsetLimits.back());
}

} // namespace karakuri::lisp
