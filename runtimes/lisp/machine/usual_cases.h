#pragma once

#include "runtimes/lisp/machine/evaluator.h"

#include <functional>

namespace karakuri::lisp {

/// Named here because clang 14 fails to evaluate the literal inside a template.
inline constexpr Value oblist = "OBLIST"_symbol;

enum class SprintEnd {
    Unusual, ///< at an instruction that is for the evaluator
    Refused,
    OtherGait,
};

/// A LastValue in the making. Until there is a giver, the evaluator's stands.
struct Given {
    Value value = nil;
    const Instruction *giver = nullptr;
};

/// The usual case of each instruction. It lives on the C++ stack and is inlined whole, so that its
/// members are the processor's registers.
///
/// Its *gait* moves through the code and gets the steps past the gate, and acts as a pointer to
/// what is done next. Every instruction and every move says whether the sprint goes on. The gaits
/// are Stepping, in sprint.cpp, and Striding.
template <typename Gait>
class UsualCases {
public:
    UsualCases(Evaluator &evaluator, Gait &gait, Value *top, Value *slots)
        : m_evaluator(evaluator), m_at(gait), m_top(top), m_slots(slots)
    {}

    Value *top() const { return m_top; }
    Value *slots() const { return m_slots; }

    static UsualCases resuming(Evaluator &evaluator, Gait &gait)
    {
        CallStack &stack = evaluator.m_stack;
        Value *const values = stack.values.data();
        return {evaluator, gait, values + stack.height, values + stack.current().base};
    }

    /// Hands the state back to the evaluator.
    void stopAt(const Instruction *at)
    {
        stack().current().at = at;
        stack().height = heightOf(m_top);
        if (const Given &given = m_at.given(); given.giver)
            m_evaluator.m_last = {given.value, given.giver->site};
    }

    /// Whether a Call or Cons needs no more memory. Once that is known, the compiler drops the
    /// code that finds more, and with it the saving of registers.
    bool hasRoomFor(Op op)
    {
        if (op == Op::Cons)
            return heap().hasRow(1);
        return heap().hasRow(2 * Gait::count) && stack().hasRoomForCall();
    }

    bool perform(Op op)
    {
        switch (op) {
        case Op::Constant: return admit() && give(m_at->operand);
        case Op::Local: return local() && thenArguments();
        case Op::Free: return admit() && freeVariable();
        case Op::BeginBuiltin: return beginBuiltin() && thenArguments();
        case Op::BeginCall: return beginCall() && thenArguments();
        case Op::Begin: return admit() && next();
        case Op::Run: return m_at.startRun();
        case Op::Otherwise: return note(truth(true)) && next() && thenArguments();

        case Op::Push: return push(m_at->operand);
        case Op::Verdict: return decide(m_top, m_at->operand != nil);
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
        case Op::Exit: return exit(one().right) && thenArguments();

        case Op::Halves: return halves(one());
        case Op::Cons: return cons(two());
        case Op::List: return list();
        case Op::Atom: return test(one(), [](Value value) { return value.isAtom(); });
        case Op::Null: return test(one(), [](Value value) { return value == nil; });
        case Op::NumberP: return test(one(), [](Value value) { return value.isNumber(); });
        case Op::Eq: return identical(two());
        case Op::Equal: return equal(two());
        case Op::Plus: return hasTwoArguments() ? arithmetic(two(), std::plus()) : sum();
        case Op::Difference: return arithmetic(two(), std::minus());
        case Op::Times: return hasTwoArguments() && arithmetic(two(), std::multiplies());
        case Op::Add1: return arithmetic(oneAnd(1), std::plus());
        case Op::Sub1: return arithmetic(oneAnd(1), std::minus());
        case Op::LessP: return comparison(two(), std::less());
        case Op::GreaterP: return comparison(two(), std::greater());
        case Op::ZeroP: return comparison(oneAnd(0), std::equal_to());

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

private:
    /// The last one or two arguments of an instruction.
    struct Arguments {
        Value left;
        Value right;
        Value *below; ///< the top of the stack without them
    };

    /// Does what most often comes next, which saves the way back through the switch.
    bool thenArguments()
    {
        if constexpr (Gait::isThreaded)
            return true;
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

    bool beginCall() { return admit() && record().procedure && next(); }
    bool beginBuiltin() { return admit() && (!Gait::isWary || record().isPlainBuiltin) && next(); }
    bool admit() { return m_at.admit(stack()); }

    Value variable(std::size_t slot) { return heap()[m_slots[slot]].cdr; }

    bool hasTwoArguments() const { return Gait::right != Source::Stack || m_at->index == 2; }

    Arguments one()
    {
        if constexpr (Gait::right == Source::Local)
            return {nil, variable(m_at->right.slot), m_top};
        else if constexpr (Gait::right == Source::Constant)
            return {nil, m_at->right.constant, m_top};
        else
            return {nil, m_top[-1], m_top - 1};
    }

    Arguments two()
    {
        const Arguments last = one();
        if constexpr (Gait::left == Source::Local)
            return {variable(m_at->left.slot), last.right, last.below};
        else if constexpr (Gait::left == Source::Constant)
            return {m_at->left.constant, last.right, last.below};
        else
            return {last.below[-1], last.right, last.below - 1};
    }

    Arguments oneAnd(std::int64_t number)
    {
        const Arguments only = one();
        return {only.right, Value::small(number), only.below};
    }

    bool next() { return m_at.next(); }
    bool jumpIf(bool condition) { return m_at.jumpIf(condition); }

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

    bool note(Value value)
    {
        m_at.given() = {value, m_at.instruction()};
        return true;
    }

    bool give(Value value) { return give(m_top, value); }

    /// Puts the value of a form in the place of its arguments.
    bool give(Value *place, Value value)
    {
        m_top = place;
        return note(value) && push(value);
    }

    /// Also does the branch that most often follows, which saves the way back through the switch.
    bool decide(Value *place, bool holds)
    {
        m_top = place;
        note(truth(holds));
        next();
        if (m_at->op == Op::JumpIfNil)
            return jumpIf(!holds);
        if (m_at->op == Op::JumpUnlessNil)
            return jumpIf(holds);
        *m_top++ = truth(holds);
        return true;
    }

    bool local()
    {
        if (!admit())
            return false;
        if (Gait::isWary && record().constant != none) [[unlikely]]
            return give(heap()[record().constant].car);
        return give(variable(m_at->index));
    }

    bool freeVariable()
    {
        if (const Value constant = record().constant; constant != none)
            return m_at->operand != oblist && give(heap()[constant].car);
        const Value binding = findBinding();
        return binding != none && give(heap()[binding].cdr);
    }

    bool assign(Value binding)
    {
        if (binding == none)
            return false;
        heap()[binding].cdr = m_top[-1];
        return give(m_top - 1, m_top[-1]);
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
        Value *const saved = m_slots + m_at->index;
        environment() = *saved;
        return give(saved, m_top[-1]);
    }

    bool call()
    {
        // A count is known only for the call of a symbol.
        const bool isNamed = Gait::count > 0 || m_at->operand.isSymbol();
        const Procedure *callee = isNamed ? record().procedure : nullptr;
        const std::size_t count = Gait::count > 0 ? Gait::count : m_at->index;
        Value *const slots = m_top - count;
        if (!callee || callee->parameters.size() != count || heap().isCollectionDue() ||
            callee->slotCount > stack().roomFrom(slots) ||
            stack().calls.size() >= CallStack::deepestCall) [[unlikely]] {
            return false;
        }

        stack().current().at = m_at.instruction();
        stack().calls.push_back({callee, nullptr, environment(), m_at->operand, heightOf(slots)});
        environment() = bindAll(heap(), environment(), {callee->parameters.data(), count}, slots);
        m_slots = slots;
        return m_at.enter(*callee);
    }

    bool exit(Value value)
    {
        m_top = m_slots;
        *m_top++ = m_at.given().value = value;
        stack().calls.pop_back();
        const Activation &caller = stack().current();
        m_slots = stack().values.data() + caller.base;
        if (caller.at->site != SourceMap::nowhere) [[likely]]
            m_at.given().giver = caller.at;
        else if (Gait::right != Source::Stack)
            m_at.given().giver = m_at.instruction() - 1;
        return m_at.resume(caller.at + caller.at->jump);
    }

    bool halves(Arguments argument)
    {
        Value value = argument.right;
        for (unsigned path = m_at->path; value.isPair(); path >>= 1U) {
            value = (path & 1U) != 0 ? heap()[value].cdr : heap()[value].car;
            if (path >> 1U == 1) [[likely]]
                return give(argument.below, value) && thenArguments();
        }
        return false;
    }

    bool cons(Arguments halves)
    {
        return countConses(1) && give(halves.below, heap().pair(halves.left, halves.right));
    }

    bool list()
    {
        if (!countConses(m_at->index))
            return false;
        Value *const items = m_top - m_at->index;
        Value list = nil;
        for (const Value *item = m_top; item != items;)
            list = heap().pair(*--item, list);
        return give(items, list);
    }

    bool countConses(std::size_t count)
    {
        ConsCounter &conses = m_evaluator.m_store.conses;
        if (!conses.allows(count))
            return false;
        conses.add(count);
        return true;
    }

    bool test(Arguments argument, auto holds)
    {
        return decide(argument.below, holds(argument.right));
    }

    bool identical(Arguments arguments)
    {
        const auto [a, b, below] = arguments;
        return !a.isBoxed() && !b.isBoxed() && decide(below, a == b);
    }

    bool equal(Arguments arguments)
    {
        return (arguments.left.isAtom() || arguments.right.isAtom()) && identical(arguments);
    }

    bool sum()
    {
        Value *const terms = m_top - m_at->index;
        std::int64_t total = 0;
        for (const Value *term = terms; term != m_top; ++term) {
            if (!term->isSmall())
                return false;
            total += term->toSmall();
        }
        return Value::fitsSmall(total) && give(terms, Value::small(total));
    }

    bool arithmetic(Arguments arguments, auto operation)
    {
        const auto [a, b, below] = arguments;
        const std::int64_t result = operation(a.toSmall(), b.toSmall());
        return a.isSmall() && b.isSmall() && Value::fitsSmall(result) &&
               give(below, Value::small(result)) && thenArguments();
    }

    bool comparison(Arguments arguments, auto holds)
    {
        const auto [a, b, below] = arguments;
        return a.isSmall() && b.isSmall() && decide(below, holds(a.toSmall(), b.toSmall()));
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
    Gait &m_at;
    Value *m_top;
    Value *m_slots;
};

} // namespace karakuri::lisp
