#include "runtimes/lisp/machine/sprint.h"

#include "runtimes/core/gate_lane.h"

#include <functional>

namespace karakuri::lisp {

/// Named here because clang 14 fails to evaluate the literal inside a template.
constexpr Value oblist = "OBLIST"_symbol;

/// Lives on the C++ stack and is inlined whole, so that its members are the processor's registers.
/// Each instruction says whether it has been done. Few programs override a built-in or a variable
/// that their code relies on, and only those pay for the checks.
template <bool HasOverrides>
class Sprint {
public:
    Sprint(Evaluator &evaluator, Gate &gate) : m_evaluator(evaluator), m_gate(gate)
    {
        m_top = stack().values.data() + stack().height;
        m_depth = CallStack::depthOf(stack().calls.size() - 1, Instruction());
        resumeCall();
    }

    bool run()
    {
        while (step()) {
        }
        stack().current().at = m_at;
        stack().height = heightOf(m_top);
        if (m_lastGiver)
            m_evaluator.m_last = {m_lastValue, m_lastGiver->site};
        return !m_isRefused;
    }

private:
    bool step()
    {
        switch (m_at->op) {
        case Op::Constant: return admit() && give(0, m_at->operand);
        case Op::Local: return thenArguments();
        case Op::Free: return admit() && freeVariable() && thenBranch();
        case Op::BeginBuiltin: return beginBuiltin() && thenArguments();
        case Op::BeginCall: return beginCall() && thenArguments();
        case Op::Begin: return admit() && next();

        case Op::Push: return push(m_at->operand);
        case Op::Verdict: return give(0, m_at->operand);
        case Op::Pop: return pop();
        case Op::PopAssigned: return !symbols()[stack().current().name].tracesAssignments && pop();
        case Op::SetLocal: return assign(m_slots[m_at->index]);
        case Op::SetFree: return assign(findBinding());
        case Op::Jump: return jumpIf(true);
        case Op::JumpIfNil: return jumpIf(*--m_top == nil);
        case Op::JumpUnlessNil: return jumpIf(*--m_top != nil);

        case Op::SaveEnvironment: return push(environment());
        case Op::Bind: return push(bind(heap(), environment(), m_at->operand, nil));
        case Op::Goto: return goTo();
        case Op::LeaveProg: return leaveProg();
        case Op::Call: return call() && thenArguments();
        case Op::Exit: return exit() && thenArguments();

        case Op::Halves: return halves() && thenArguments();
        case Op::Cons: return list(1, 2, m_top[-1]);
        case Op::List: return list(m_at->index, m_at->index, nil);
        case Op::Atom: return decide(1, m_top[-1].isAtom());
        case Op::Null: return decide(1, m_top[-1] == nil);
        case Op::NumberP: return decide(1, m_top[-1].isNumber());
        case Op::Eq: return identical(m_top[-2], m_top[-1]);
        case Op::Equal: return equal(m_top[-2], m_top[-1]);
        case Op::Plus: return sum();
        case Op::Difference: return arithmetic(2, m_top[-2], m_top[-1], std::minus());
        case Op::Times: return product();
        case Op::Add1: return arithmetic(1, m_top[-1], Value::small(1), std::plus());
        case Op::Sub1: return arithmetic(1, m_top[-1], Value::small(1), std::minus());
        case Op::LessP: return comparison(2, m_top[-2], m_top[-1], std::less());
        case Op::GreaterP: return comparison(2, m_top[-2], m_top[-1], std::greater());
        case Op::ZeroP: return comparison(1, m_top[-1], Value::small(0), std::equal_to());

        case Op::Match:
        case Op::Go:
        case Op::Close:
        case Op::Fail:
        case Op::StartTask:
        case Op::ResumeTask:
        case Op::Builtin: break;
        }
        return false;
    }

    // These two do what most often comes next, which saves the way back through the switch.

    bool thenArguments()
    {
        while (m_at->op == Op::BeginCall) {
            if (!beginCall())
                return false;
        }
        while (m_at->op == Op::BeginBuiltin) {
            if (!beginBuiltin())
                return false;
        }
        while (m_at->op == Op::Local) {
            if (!local())
                return false;
        }
        return true;
    }

    bool thenBranch()
    {
        return m_at->op != Op::JumpIfNil || (jumpIf(*--m_top == nil) && thenArguments());
    }

    bool beginCall() { return admit() && record().procedure && next(); }
    bool beginBuiltin() { return admit() && (!HasOverrides || record().isPlainBuiltin) && next(); }
    bool decide(std::size_t argumentCount, bool holds)
    {
        return give(argumentCount, truth(holds)) && thenBranch();
    }

    bool admit()
    {
        if (m_gate.admit(m_at->site, m_depth + m_at->nesting)) [[likely]]
            return true;
        m_isRefused = true;
        return false;
    }

    bool next()
    {
        ++m_at;
        return true;
    }

    bool push(Value value)
    {
        *m_top++ = value;
        return next();
    }

    bool pop()
    {
        --m_top;
        return next();
    }

    /// Puts the value of a form in the place of its arguments.
    bool give(std::size_t argumentCount, Value value)
    {
        m_top -= argumentCount;
        m_lastValue = value;
        m_lastGiver = m_at;
        return push(value);
    }

    bool jumpIf(bool condition)
    {
        if (!condition)
            return next();
        m_at += m_at->jump;
        return true;
    }

    bool local()
    {
        if (!admit())
            return false;
        if (HasOverrides && record().constant != none) [[unlikely]]
            return give(0, heap()[record().constant].car);
        return give(0, heap()[m_slots[m_at->index]].cdr);
    }

    bool freeVariable()
    {
        if (const Value constant = record().constant; constant != none)
            return m_at->operand != oblist && give(0, heap()[constant].car);
        const Value binding = findBinding();
        return binding != none && give(0, heap()[binding].cdr);
    }

    bool assign(Value binding)
    {
        if (binding == none)
            return false;
        heap()[binding].cdr = m_top[-1];
        return give(1, m_top[-1]);
    }

    /// Every loop comes through here or through call(), so only they watch for a collection.
    bool goTo()
    {
        if (heap().isCollectionDue())
            return false;
        m_top = m_slots + m_at->index;
        return jumpIf(true);
    }

    bool leaveProg()
    {
        const Value value = m_top[-1];
        m_top = m_slots + m_at->index;
        environment() = *m_top;
        return give(0, value);
    }

    bool call()
    {
        const Procedure *callee = m_at->operand.isSymbol() ? record().procedure : nullptr;
        const std::size_t count = m_at->index;
        Value *const slots = m_top - count;
        const std::uint32_t base = heightOf(slots);
        if (!callee || callee->parameters.size() != count || heap().isCollectionDue() ||
            base + callee->slotCount > stack().values.size() ||
            m_depth >= CallStack::depthOf(CallStack::deepestCall - 1, Instruction())) [[unlikely]] {
            return false;
        }

        const Value inner = bindAll(heap(), environment(), callee->parameters, slots);
        stack().current().at = m_at;
        stack().calls.push_back({callee, nullptr, inner, m_at->operand, base});
        m_at = callee->code.data();
        m_slots = slots;
        m_depth += deepestForm;
        return true;
    }

    bool exit()
    {
        const Value value = m_top[-1];
        m_top = m_slots;
        *m_top++ = value;
        stack().calls.pop_back();
        m_depth -= deepestForm;
        resumeCall();
        if (m_at->site != SourceMap::nowhere)
            m_lastGiver = m_at;
        m_lastValue = value;
        return jumpIf(true);
    }

    void resumeCall()
    {
        m_at = stack().current().at;
        m_slots = stack().values.data() + stack().current().base;
    }

    bool halves()
    {
        Value value = m_top[-1];
        for (unsigned path = m_at->path; path > 1; path >>= 1U) {
            if (value.isAtom())
                return false;
            value = (path & 1U) != 0 ? heap()[value].cdr : heap()[value].car;
        }
        return give(1, value);
    }

    bool list(std::size_t length, std::size_t argumentCount, Value tail)
    {
        ConsCounter &conses = m_evaluator.m_store.conses;
        if (!conses.allows(length))
            return false;
        conses.add(length);
        for (const Value *items = m_top - argumentCount; length-- > 0;)
            tail = heap().pair(items[length], tail);
        return give(argumentCount, tail);
    }

    bool identical(Value a, Value b) { return !a.isBoxed() && !b.isBoxed() && decide(2, a == b); }
    bool equal(Value a, Value b) { return (a.isAtom() || b.isAtom()) && identical(a, b); }

    bool sum()
    {
        std::int64_t total = 0;
        for (const Value *term = m_top - m_at->index; term != m_top; ++term) {
            if (!term->isSmall())
                return false;
            total += term->toSmall();
        }
        return Value::fitsSmall(total) && give(m_at->index, Value::small(total));
    }

    bool product()
    {
        return m_at->index == 2 && arithmetic(2, m_top[-2], m_top[-1], std::multiplies());
    }

    bool arithmetic(std::size_t argumentCount, Value a, Value b, auto operation)
    {
        const std::int64_t result = operation(a.toSmall(), b.toSmall());
        return a.isSmall() && b.isSmall() && Value::fitsSmall(result) &&
               give(argumentCount, Value::small(result)) && thenArguments();
    }

    bool comparison(std::size_t argumentCount, Value a, Value b, auto holds)
    {
        return a.isSmall() && b.isSmall() && decide(argumentCount, holds(a.toSmall(), b.toSmall()));
    }

    Heap &heap() { return m_evaluator.m_store.heap; }
    SymbolTable &symbols() { return m_evaluator.m_store.symbols; }
    CallStack &stack() { return m_evaluator.m_stack; }
    Value &environment() { return stack().current().environment; }
    const SymbolRecord &record() { return symbols()[m_at->operand]; }
    Value findBinding() { return m_evaluator.findBinding(m_at->operand, environment()); }
    std::uint32_t heightOf(const Value *place)
    {
        return static_cast<std::uint32_t>(place - stack().values.data());
    }

    Evaluator &m_evaluator;
    Gate::Lane m_gate;
    const Instruction *m_at = nullptr;
    Value *m_top = nullptr;
    Value *m_slots = nullptr;
    const Instruction *m_lastGiver = nullptr;
    Value m_lastValue = nil;
    int m_depth = 0;
    bool m_isRefused = false;
};

namespace {

template <bool HasOverrides>
[[gnu::flatten, gnu::noinline]] bool runSprint(Evaluator &evaluator, Gate &gate)
{
    return Sprint<HasOverrides>(evaluator, gate).run();
}

} // namespace

bool sprint(Evaluator &evaluator, Gate &gate)
{
    return evaluator.store().hasOverrides() ? runSprint<true>(evaluator, gate)
                                            : runSprint<false>(evaluator, gate);
}

} // namespace karakuri::lisp
