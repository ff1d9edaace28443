#include "runtimes/lisp/machine/run_ledger.h"

#include <utility>

namespace karakuri::lisp {

bool RunLedger::open(const Stride *head)
{
    Account &account = m_accounts[head->account];
    if (account.head == head)
        return true;
    for (const Instruction &instruction : head->instructions()) {
        if (instruction.isStep() && m_gate.isArmed(instruction.site))
            return false;
        if (instruction.op == Op::BeginCall && !m_store.symbols[instruction.operand].procedure)
            return false;
    }
    if (account.head)
        close(account);
    else
        m_open.push_back(&account);
    account.head = head;
    return true;
}

RunLedger::Account *RunLedger::accounts()
{
    if (m_accounts.empty())
        m_accounts.resize(accountCount);
    if (std::exchange(m_proceduresLost, m_store.proceduresLost()) != m_store.proceduresLost())
        settle();
    return m_accounts.data();
}

void RunLedger::settle()
{
    for (Account *account : m_open)
        close(*account);
    m_open.clear();
}

void RunLedger::close(Account &account)
{
    for (const Instruction &instruction : account.head->instructions()) {
        if (instruction.isStep())
            m_gate.count(instruction.site, account.times);
    }
    account = {};
}

} // namespace karakuri::lisp
