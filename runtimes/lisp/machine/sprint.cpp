#include "runtimes/lisp/machine/sprint.h"

#include "runtimes/core/run/gate_reservation.h"
#include "runtimes/lisp/machine/striding.h"

namespace karakuri::lisp {

namespace {

/// The gait that admits one step at a time, until it comes to a run that may fit the free steps.
/// If wary, it steps for good, and has all that the code assumes checked.
template <bool IsWary>
class Stepping {
public:
    static constexpr bool isWary = IsWary;
    static constexpr bool isThreaded = false;
    static constexpr Source left = Source::Stack;
    static constexpr Source right = Source::Stack;
    static constexpr std::uint32_t count = 0;

    Stepping(const Instruction *at, Gate &gate) : m_at(at), m_lane(gate) {}

    const Instruction *operator->() const { return m_at; }
    const Instruction *instruction() const { return m_at; }
    Given &given() { return m_given; }
    SprintEnd end() const { return m_end; }

    bool admit(const CallStack &stack)
    {
        if (m_lane.admit(m_at->site, CallStack::depthOf(stack.calls.size() - 1, *m_at))) [[likely]]
            return true;
        m_end = SprintEnd::Refused;
        return false;
    }

    bool next()
    {
        ++m_at;
        return true;
    }
    bool jumpIf(bool condition) { return resume(m_at + (condition ? m_at->jump : 1)); }
    bool enter(const Procedure &callee) { return resume(callee.code.data()); }

    bool resume(const Instruction *at)
    {
        m_at = at;
        return startRun();
    }

    bool startRun()
    {
        if (isWary || m_lane.freeSteps() <= longestRun || !m_at->run)
            return true;
        m_end = SprintEnd::OtherGait;
        return false;
    }

private:
    const Instruction *m_at;
    Gate::Reservation m_lane;
    Given m_given;
    SprintEnd m_end = SprintEnd::Unusual;
};

template <bool IsWary>
[[gnu::flatten, gnu::noinline]] SprintEnd step(Evaluator &evaluator, Gate &gate)
{
    Stepping<IsWary> gait(evaluator.stack().calls.back().at, gate);
    auto cases = UsualCases<Stepping<IsWary>>::resuming(evaluator, gait);
    while (cases.perform(gait->op)) {
    }
    cases.stopAt(gait.instruction());
    return gait.end();
}

/// Few programs override T, or a built-in or a variable that their code relies on.
bool needsWariness(const Store &store)
{
    const Value constant = store.symbols["T"_symbol].constant;
    return store.hasOverrides() || constant == none || store.heap[constant].car != "T"_symbol;
}

} // namespace

bool sprint(Evaluator &evaluator, Gate &gate, RunLedger &ledger)
{
    if (needsWariness(evaluator.store()))
        return step<true>(evaluator, gate) == SprintEnd::Unusual;

    SprintEnd end = SprintEnd::OtherGait;
    while (end == SprintEnd::OtherGait) {
        if (gate.freeSteps() > 0 && evaluator.stack().calls.back().at->run)
            end = stride(evaluator, gate, ledger);
        if (end == SprintEnd::OtherGait)
            end = step<false>(evaluator, gate);
    }
    return end == SprintEnd::Unusual;
}

} // namespace karakuri::lisp
