#include "runtimes/lisp/machine/run_ledger.h"

namespace karakuri::lisp {

bool RunLedger::openAnew(const Stride *head)
{
    for (const Instruction &instruction : head->instructions()) {
        if (instruction.isStep() && m_gate.isArmed(instruction.site))
            return false;
        if (instruction.op == Op::BeginCall && !m_store.symbols[instruction.operand].procedure)
            return false;
    }
    Account &account = m_accounts[head->account];
    if (account.head)
        close(account);
    else
        m_open.push_back(&account);
    account.head = head;
    return true;
}

void RunLedger::startAfresh()
{
    settle();
    m_accounts.resize(accountCount);
    m_proceduresLost = m_store.proceduresLost();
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
