#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/lisp/machine/procedure.h"
#include "runtimes/lisp/machine/store.h"

#include <bit>

namespace karakuri::lisp {

/// Counts whole runs of instructions, and later tells the gate what that comes to for each site.
/// It must not outlast a change of breakpoints, and must be settled before any code is freed.
class RunLedger {
public:
    struct Account {
        const Stride *head = nullptr;
        std::uint64_t times = 0;
    };

    RunLedger(Gate &gate, const Store &store) : m_gate(gate), m_store(store) {}
    RunLedger(const RunLedger &) = delete;
    RunLedger &operator=(const RunLedger &) = delete;
    ~RunLedger() { settle(); }

    /// For a sprint to ask for at its start. They are made when first wanted, so that a machine
    /// that takes a step at a time never pays for them.
    Account *accounts()
    {
        if (m_accounts.empty() || m_proceduresLost != m_store.proceduresLost()) [[unlikely]]
            startAfresh();
        return m_accounts.data();
    }

    /// Runs that have the same number take turns at the account.
    static std::uint16_t accountFor(const Stride *head)
    {
        return std::bit_cast<std::uintptr_t>(head) / sizeof(Stride) % accountCount;
    }

    /// Gives the run its account, unless it holds a site to stop at or begins a form whose head is
    /// not a compiled function.
    bool open(const Stride *head)
    {
        return m_accounts[head->account].head == head || openAnew(head);
    }
    void settle();

private:
    static constexpr std::size_t accountCount = 4096;

    void startAfresh();
    bool openAnew(const Stride *head);
    void close(Account &account);

    Gate &m_gate;
    const Store &m_store;
    std::uint64_t m_proceduresLost = 0;
    std::vector<Account> m_accounts;
    std::vector<Account *> m_open;
};

} // namespace karakuri::lisp
