#include "runtimes/lisp/machine/fast/block_counters.h"

namespace karakuri::lisp {

bool BlockCounters::claimAnew(const Superinstruction *head)
{
    for (const Instruction &instruction : head->instructions()) {
        if (instruction.isStep() && m_gate.isArmed(instruction.site))
            return false;
        if (instruction.op == Op::BeginCall && !m_store.symbols[instruction.operand].procedure)
            return false;
    }
    Counter &counter = m_counters[head->counter];
    if (counter.head)
        release(counter);
    else
        m_claimed.push_back(&counter);
    counter.head = head;
    return true;
}

void BlockCounters::reset()
{
    flush();
    m_counters.resize(counterCount);
    m_proceduresDropped = m_store.proceduresDropped();
}

void BlockCounters::flush()
{
    for (Counter *counter : m_claimed)
        release(*counter);
    m_claimed.clear();
}

void BlockCounters::release(Counter &counter)
{
    for (const Instruction &instruction : counter.head->instructions()) {
        if (instruction.isStep())
            m_gate.count(instruction.site, counter.times);
    }
    counter = {};
}

} // namespace karakuri::lisp
