#include "runtimes/lisp/machine/fast/threaded_dispatch.h"

#include <array>
#include <utility>

namespace karakuri::lisp {

/// What the handlers share in memory, and the values of their registers during a pause.
struct LoopState {
    BlockCounters::Counter *counters = nullptr;
    PendingValue pending;
    int blocksLeft = 0;
    const Instruction *plainCode = nullptr; ///< where it returned to code without blocks

    const Superinstruction *at = nullptr;
    Value *top = nullptr;
    Value *slots = nullptr;
    Step freeSteps = 0;
};

namespace {

/// Each handler ends by calling the next, which an optimising compiler turns into a jump. Pausing
/// this often keeps an unoptimised build from filling the C++ stack.
constexpr int blocksBetweenPauses = 128;

/// Admits each basic block whole, and stops at the head of one that it cannot admit.
/// The parameters say where the arguments are and how many; a count of 0 is unknown.
template <Addressing Left = Addressing::Stack, Addressing Right = Addressing::Stack,
          std::uint32_t Count = 0>
class ThreadedDispatch {
public:
    static constexpr bool checksOverrides = false;
    static constexpr bool isThreaded = true;
    static constexpr Addressing left = Left;
    static constexpr Addressing right = Right;
    static constexpr std::uint32_t count = Count;

    ThreadedDispatch(const Superinstruction *at, LoopState &loop, Step freeSteps)
        : m_at(at), m_loop(loop), m_freeSteps(freeSteps)
    {}

    const Superinstruction *operator->() const { return m_at; }
    const Superinstruction *position() const { return m_at; }
    const Instruction *instruction() const { return m_at->origin; }
    PendingValue &pending() { return m_loop.pending; }
    Step freeSteps() const { return m_freeSteps; }

    static bool admit(const CallStack &) { return true; }

    bool next()
    {
        ++m_at;
        return true;
    }
    bool jumpIf(bool condition) { return condition ? goTo(m_at->target) : goTo(m_at + 1); }
    bool enter(const Procedure &callee) { return goTo(callee.superinstructions.get()); }

    bool resume(const Instruction *at)
    {
        if (at->block) [[likely]]
            return goTo(at->block);
        m_loop.plainCode = at;
        return false;
    }

    bool enterBlock()
    {
        BlockCounters::Counter &counter = m_loop.counters[m_at->counter];
        if (counter.head != m_at || m_at->index > m_freeSteps || --m_loop.blocksLeft < 0)
            [[unlikely]] {
            return false;
        }
        m_freeSteps -= m_at->index;
        ++counter.times;
        return next();
    }

private:
    bool goTo(const Superinstruction *head)
    {
        m_at = head;
        return enterBlock();
    }

    const Superinstruction *m_at;
    LoopState &m_loop;
    Step m_freeSteps;
};

[[gnu::noinline]] void pause(const Superinstruction *at, Value *top, Value *slots, Step freeSteps,
                             LoopState &loop)
{
    loop.at = at;
    loop.top = top;
    loop.slots = slots;
    loop.freeSteps = freeSteps;
}

/// The handler of one shape of superinstruction. Inlining reduces perform() to a single case.
template <Op Operation, Addressing Left = Addressing::Stack, Addressing Right = Addressing::Stack,
          std::uint32_t Count = 0>
[[gnu::flatten, gnu::noinline]] void handle(const Superinstruction *at, Value *top, Value *slots,
                                            Step freeSteps, LoopState &loop, EvaluatorState &state)
{
    ThreadedDispatch<Left, Right, Count> dispatch(at, loop, freeSteps);
    FastCases cases(state, dispatch, top, slots);
    if (Count > 0 && !cases.hasRoomFor(Operation)) [[unlikely]]
        return handle<Operation, Left, Right>(at, top, slots, freeSteps, loop, state);

    const bool goesOn = cases.perform(Operation);
    at = dispatch.position();
    if (goesOn) [[likely]]
        return at->handler(at, cases.top(), cases.slots(), dispatch.freeSteps(), loop, state);
    return pause(at, cases.top(), cases.slots(), dispatch.freeSteps(), loop);
}

template <Op Operation, Addressing Right>
Superinstruction::Handler handlerWithRight(Addressing left)
{
    constexpr std::uint32_t count = Operation == Op::Cons ? 2 : 0;
    if constexpr (fetchableArguments(Operation) == 2 && Right != Addressing::Stack) {
        if (left == Addressing::Local)
            return handle<Operation, Addressing::Local, Right, count>;
        if (left == Addressing::Constant)
            return handle<Operation, Addressing::Constant, Right, count>;
    }
    return handle<Operation, Addressing::Stack, Right, count>;
}

template <Op Operation>
Superinstruction::Handler handlerOf(const Superinstruction &fused)
{
    if constexpr (Operation == Op::Call) {
        switch (fused.operand.isSymbol() ? fused.index : 0) {
        case 1: return handle<Operation, Addressing::Stack, Addressing::Stack, 1>;
        case 2: return handle<Operation, Addressing::Stack, Addressing::Stack, 2>;
        case 3: return handle<Operation, Addressing::Stack, Addressing::Stack, 3>;
        case 4: return handle<Operation, Addressing::Stack, Addressing::Stack, 4>;
        default: break;
        }
    }
    if constexpr (fetchableArguments(Operation) > 0) {
        if (fused.rightMode == Addressing::Local)
            return handlerWithRight<Operation, Addressing::Local>(fused.leftMode);
        if (fused.rightMode == Addressing::Constant)
            return handlerWithRight<Operation, Addressing::Constant>(fused.leftMode);
    }
    return handlerWithRight<Operation, Addressing::Stack>(fused.leftMode);
}

template <std::size_t... Ops>
constexpr auto handlersOf(std::index_sequence<Ops...>)
{
    return std::array{&handlerOf<static_cast<Op>(Ops)>...};
}

bool isAdmissible(const Superinstruction &head, Gate &gate, BlockCounters &blocks)
{
    if (head.index > gate.freeSteps())
        gate.renewFreeSteps();
    return head.index <= gate.freeSteps() && blocks.claim(&head);
}

/// Leaves everything as SwitchDispatch would have on meeting this slow case: pushes the arguments
/// that the superinstruction absorbed, and undoes the steps of the block that were not reached.
void leaveBlockEarly(LoopState &loop, const Heap &heap, Gate &gate)
{
    const Superinstruction &fused = *loop.at;
    const auto push = [&](Addressing source, Superinstruction::Argument argument,
                          const Instruction *producer) {
        if (source == Addressing::Stack)
            return;
        const Value value =
            source == Addressing::Local ? heap[loop.slots[argument.slot]].cdr : argument.constant;
        *loop.top++ = value;
        loop.pending = {value, producer};
    };
    push(fused.leftMode, fused.left, fused.origin - 2);
    push(fused.rightMode, fused.right, fused.origin - 1);

    if (endsBlock(fused.op))
        return;
    const Superinstruction *head = &fused;
    while (head->op != Op::Block)
        --head;
    for (const Instruction &unreached : std::span(fused.origin + 1, head->origin + head->length)) {
        if (unreached.isStep())
            gate.undoStep(unreached.site);
    }
}

} // namespace

Superinstruction::Handler handlerFor(const Superinstruction &fused)
{
    static constexpr auto byOp = handlersOf(std::make_index_sequence<opCount>());
    return byOp[static_cast<std::size_t>(fused.op)](fused);
}

[[gnu::flatten]] LoopExit runThreaded(EvaluatorState &state, Gate &gate, BlockCounters &blocks)
{
    const Superinstruction *const head = state.stack.current().at->block;
    BlockCounters::Counter *const counters = blocks.counters();
    if (!isAdmissible(*head, gate, blocks))
        return LoopExit::OtherDispatch;

    LoopState loop{.counters = counters, .at = head};
    ThreadedDispatch dispatch(head, loop, 0);
    const auto start = FastCases<ThreadedDispatch<>>::resuming(state, dispatch);
    loop.top = start.top();
    loop.slots = start.slots();
    do {
        const Step freeSteps = gate.freeSteps();
        loop.blocksLeft = blocksBetweenPauses;
        loop.at->handler(loop.at, loop.top, loop.slots, freeSteps, loop, state);
        gate.takeFreeSteps(freeSteps - loop.freeSteps);
    } while (loop.at->op == Op::Block && isAdmissible(*loop.at, gate, blocks));

    const bool isSlowCase = !loop.plainCode && loop.at->op != Op::Block;
    if (isSlowCase)
        leaveBlockEarly(loop, state.store.heap, gate);
    FastCases(state, dispatch, loop.top, loop.slots)
        .stopAt(loop.plainCode ? loop.plainCode : loop.at->origin);
    return isSlowCase ? LoopExit::SlowCase : LoopExit::OtherDispatch;
}

} // namespace karakuri::lisp
