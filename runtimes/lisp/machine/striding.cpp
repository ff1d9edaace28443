#include "runtimes/lisp/machine/striding.h"

#include <array>
#include <utility>

namespace karakuri::lisp {

/// The state of a sprint that is not handed from stride to stride, and the rest when it pauses.
struct Course {
    RunLedger::Account *accounts = nullptr;
    Given given;
    int runsLeft = 0;
    const Instruction *beyond = nullptr; ///< where it has returned to code that has no strides

    const Stride *at = nullptr;
    Value *top = nullptr;
    Value *slots = nullptr;
    Step freeSteps = 0;
};

namespace {

/// Each stride ends by calling the next, which an optimising compiler makes a jump. Any other
/// would fill the C++ stack, if it were not for a pause this often.
constexpr int runsBetweenPauses = 128;

/// The gait that admits each run as a whole. It stops at the head of one that it cannot admit.
/// The parameters say what is known of the stride's arguments; a count of 0 is one that is not.
template <Source Left = Source::Stack, Source Right = Source::Stack, std::uint32_t Count = 0>
class Striding {
public:
    static constexpr bool isWary = false;
    static constexpr bool isThreaded = true;
    static constexpr Source left = Left;
    static constexpr Source right = Right;
    static constexpr std::uint32_t count = Count;

    Striding(const Stride *at, Course &course, Step freeSteps)
        : m_at(at), m_course(course), m_freeSteps(freeSteps)
    {}

    const Stride *operator->() const { return m_at; }
    const Stride *stride() const { return m_at; }
    const Instruction *instruction() const { return m_at->origin; }
    Given &given() { return m_course.given; }
    Step freeSteps() const { return m_freeSteps; }

    static bool admit(const CallStack &) { return true; }

    bool next()
    {
        ++m_at;
        return true;
    }
    bool jumpIf(bool condition) { return condition ? goTo(m_at->target) : goTo(m_at + 1); }
    bool enter(const Procedure &callee) { return goTo(callee.strides.get()); }

    bool resume(const Instruction *at)
    {
        if (at->run) [[likely]]
            return goTo(at->run);
        m_course.beyond = at;
        return false;
    }

    bool startRun()
    {
        RunLedger::Account &account = m_course.accounts[m_at->account];
        if (account.head != m_at || m_at->index > m_freeSteps || --m_course.runsLeft < 0)
            [[unlikely]] {
            return false;
        }
        m_freeSteps -= m_at->index;
        ++account.times;
        return next();
    }

private:
    bool goTo(const Stride *head)
    {
        m_at = head;
        return startRun();
    }

    const Stride *m_at;
    Course &m_course;
    Step m_freeSteps;
};

[[gnu::noinline]] void pause(const Stride *at, Value *top, Value *slots, Step freeSteps,
                             Course &course)
{
    course.at = at;
    course.top = top;
    course.slots = slots;
    course.freeSteps = freeSteps;
}

/// There is one for each shape of stride, in which all that is left of perform() is one case.
template <Op Operation, Source Left = Source::Stack, Source Right = Source::Stack,
          std::uint32_t Count = 0>
[[gnu::flatten, gnu::noinline]] void take(const Stride *at, Value *top, Value *slots,
                                          Step freeSteps, Course &course, Evaluator &evaluator)
{
    Striding<Left, Right, Count> gait(at, course, freeSteps);
    UsualCases cases(evaluator, gait, top, slots);
    if (Count > 0 && !cases.hasRoomFor(Operation)) [[unlikely]]
        return take<Operation, Left, Right>(at, top, slots, freeSteps, course, evaluator);

    const bool goesOn = cases.perform(Operation);
    at = gait.stride();
    if (goesOn) [[likely]]
        return at->take(at, cases.top(), cases.slots(), gait.freeSteps(), course, evaluator);
    return pause(at, cases.top(), cases.slots(), gait.freeSteps(), course);
}

template <Op Operation, Source Right>
Stride::Taker takerWithRight(Source left)
{
    constexpr std::uint32_t count = Operation == Op::Cons ? 2 : 0;
    if constexpr (fetchableArguments(Operation) == 2 && Right != Source::Stack) {
        if (left == Source::Local)
            return take<Operation, Source::Local, Right, count>;
        if (left == Source::Constant)
            return take<Operation, Source::Constant, Right, count>;
    }
    return take<Operation, Source::Stack, Right, count>;
}

template <Op Operation>
Stride::Taker takerOf(const Stride &stride)
{
    if constexpr (Operation == Op::Call) {
        switch (stride.operand.isSymbol() ? stride.index : 0) {
        case 1: return take<Operation, Source::Stack, Source::Stack, 1>;
        case 2: return take<Operation, Source::Stack, Source::Stack, 2>;
        case 3: return take<Operation, Source::Stack, Source::Stack, 3>;
        case 4: return take<Operation, Source::Stack, Source::Stack, 4>;
        default: break;
        }
    }
    if constexpr (fetchableArguments(Operation) > 0) {
        if (stride.rightSource == Source::Local)
            return takerWithRight<Operation, Source::Local>(stride.leftSource);
        if (stride.rightSource == Source::Constant)
            return takerWithRight<Operation, Source::Constant>(stride.leftSource);
    }
    return takerWithRight<Operation, Source::Stack>(stride.leftSource);
}

template <std::size_t... Ops>
constexpr auto takersOf(std::index_sequence<Ops...>)
{
    return std::array{&takerOf<static_cast<Op>(Ops)>...};
}

bool isAdmissible(const Stride &head, Gate &gate, RunLedger &ledger)
{
    if (head.index > gate.freeSteps())
        gate.renewFreeSteps();
    return head.index <= gate.freeSteps() && ledger.open(&head);
}

/// Leaves everything as stepping would have, had that come upon this unusual case.
void breakStride(Course &course, const Heap &heap, Gate &gate)
{
    const Stride &stride = *course.at;
    const auto push = [&](Source source, Stride::Argument argument, const Instruction *giver) {
        if (source == Source::Stack)
            return;
        const Value value =
            source == Source::Local ? heap[course.slots[argument.slot]].cdr : argument.constant;
        *course.top++ = value;
        course.given = {value, giver};
    };
    push(stride.leftSource, stride.left, stride.origin - 2);
    push(stride.rightSource, stride.right, stride.origin - 1);

    if (endsRun(stride.op))
        return;
    const Stride *head = &stride;
    while (head->op != Op::Run)
        --head;
    for (const Instruction &unreached : std::span(stride.origin + 1, head->origin + head->length)) {
        if (unreached.isStep())
            gate.undoStep(unreached.site);
    }
}

} // namespace

Stride::Taker takerFor(const Stride &stride)
{
    static constexpr auto byOp = takersOf(std::make_index_sequence<opCount>());
    return byOp[static_cast<std::size_t>(stride.op)](stride);
}

[[gnu::flatten]] SprintEnd stride(Evaluator &evaluator, Gate &gate, RunLedger &ledger)
{
    const Stride *const head = evaluator.stack().calls.back().at->run;
    RunLedger::Account *const accounts = ledger.accounts();
    if (!isAdmissible(*head, gate, ledger))
        return SprintEnd::OtherGait;

    Course course{.accounts = accounts, .at = head};
    Striding gait(head, course, 0);
    const auto start = UsualCases<Striding<>>::resuming(evaluator, gait);
    course.top = start.top();
    course.slots = start.slots();
    do {
        const Step freeSteps = gate.freeSteps();
        course.runsLeft = runsBetweenPauses;
        course.at->take(course.at, course.top, course.slots, freeSteps, course, evaluator);
        gate.takeFreeSteps(freeSteps - course.freeSteps);
    } while (course.at->op == Op::Run && isAdmissible(*course.at, gate, ledger));

    const bool isUnusual = !course.beyond && course.at->op != Op::Run;
    if (isUnusual)
        breakStride(course, evaluator.store().heap, gate);
    UsualCases(evaluator, gait, course.top, course.slots)
        .stopAt(course.beyond ? course.beyond : course.at->origin);
    return isUnusual ? SprintEnd::Unusual : SprintEnd::OtherGait;
}

} // namespace karakuri::lisp
