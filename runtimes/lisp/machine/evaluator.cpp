#include "runtimes/lisp/machine/evaluator.h"

#include "runtimes/core/run/gate.h"
#include "runtimes/lisp/machine/equality.h"
#include "runtimes/lisp/machine/loader.h"
#include "runtimes/lisp/machine/printer.h"
#include "runtimes/lisp/machine/sprint.h"

#include <utility>

namespace karakuri::lisp {

namespace {

/// In the units of Store::effort(), each of which is a few nanoseconds.
constexpr std::uint64_t effortOfInstruction = 10;
constexpr std::uint64_t effortBetweenClockReadings = 10'000;

constexpr std::size_t graceForCommands = 10'000;

} // namespace

Evaluator::Evaluator(const Store &store, const SourceMap &sources, Value agenda, Value text)
    : m_store(store), m_code(sources), m_text(text)
{
    m_stack.push(agenda);
    m_stack.enter(procedureFor(Task::Agenda), 1, nil, nil);
    startAgenda();
}

Evaluator::Evaluator(const Evaluator &other, const Datum &form, Value environment)
    : m_store(other.m_store), m_code(other.m_code), m_text(other.m_text)
{
    m_store.conses = {};
    Loader loader(m_store);
    loader.addTyped(std::array{Item{Item::Kind::Form, form}}, false);
    m_stack.push(loader.agenda());
    m_stack.enter(procedureFor(Task::Agenda), 1, environment, nil);
    startAgenda();
}

Halt Evaluator::run(Host &host)
{
    std::uint64_t effortAtLastReading = m_store.effort();
    Step stepsAtLastReading = host.gate.steps();
    RunLedger ledger(host.gate, m_store);
    for (;;) {
        if (!sprint(*this, host.gate, ledger))
            return Halt::Refused;
        try {
            if (const Outcome outcome = execute(host))
                return *outcome;
            tidyUp(ledger);
        } catch (Fault &fault) {
            m_fault = std::move(fault);
            if (!recover(host))
                return Halt::Failed;
        }

        m_store.spend(effortOfInstruction);
        if (m_store.effort() - effortAtLastReading < effortBetweenClockReadings)
            continue;
        effortAtLastReading = m_store.effort();
        // Where steps are still being taken, the gate refuses the next, which is the neater stop.
        const bool isStepless =
            std::exchange(stepsAtLastReading, host.gate.steps()) == host.gate.steps();
        if (host.gate.shouldYield() && isStepless)
            return Halt::Yielded;
    }
}

bool Evaluator::isFinished() const
{
    return m_stack.calls.size() == 1 && m_stack.values.front() == nil;
}

void Evaluator::startCommand(Value agenda, Value environment)
{
    // A stack that has overflowed is well worth asking about.
    m_stack.grace = graceForCommands;
    m_stack.enter(procedureFor(Task::Command), 0, environment, nil);
    m_stack.push(agenda);
    m_commands.push_back(m_stack.calls.size() - 1);
}

bool Evaluator::isCommandAlone() const
{
    return m_commands.size() == 1 && m_commands.front() == 1;
}

void Evaluator::abandonCommand()
{
    unwindTo(m_commands.back());
    m_commands.pop_back();
}

Value Evaluator::lookUp(Value symbol, Value environment) const
{
    const Heap &heap = m_store.heap;
    if (const Value constant = m_store.symbols[symbol].constant; constant != none)
        return symbol == "OBLIST"_symbol ? none : heap[constant].car;
    const Value binding = findBinding(symbol, environment);
    return binding == none ? none : heap[binding].cdr;
}

std::size_t Evaluator::memoryUsed() const
{
    return sizeof *this + m_store.memoryUsed() + m_code.memoryUsed() +
           m_stack.calls.size() * sizeof(Activation) + m_stack.values.size() * sizeof(Value);
}

Evaluator::Outcome Evaluator::execute(Host &host)
{
    Activation &call = m_stack.current();
    const Instruction &instruction = *call.at;
    const Value operand = instruction.operand;
    switch (instruction.op) {
    case Op::Free: deliver(valueOfVariable(operand)); break;
    case Op::BeginBuiltin:
        evaluate(call.procedure->forms[instruction.index], call.environment);
        break;
    case Op::BeginCall: beginCall(host, instruction); break;
    case Op::SetFree: deliver(setVariable(operand, m_stack.pop(), "A4")); break;
    case Op::PopAssigned:
        m_console.print(host, '(' + printed(m_store, operand) + " =)\n" +
                                  printed(m_store, m_stack.pop()) + '\n');
        ++call.at;
        break;
    case Op::Match: match(instruction); break;
    case Op::Goto:
    case Op::Go: go(operand); break;
    case Op::Call: apply(host, operand, instruction.index, call.environment); break;
    case Op::Close: deliver(m_store.list({"FUNARG"_symbol, operand, call.environment})); break;
    case Op::Fail: throw call.procedure->faults[instruction.index];
    case Op::StartTask: return startTask(host, *call.procedure->task);
    case Op::ResumeTask: return resumeTask(host, *call.procedure->task);
    default: callBuiltin(host, operand, instruction.index, call.environment); break;
    }
    return std::nullopt;
}

/// For the cases that are left when there is neither a constant nor a binding.
Value Evaluator::valueOfVariable(Value symbol)
{
    if (symbol == "OBLIST"_symbol) {
        std::vector<Value> interned = m_store.symbols.all();
        std::erase_if(interned, [this](Value each) {
            return m_store.symbols[each].status != SymbolRecord::Status::Interned;
        });
        return m_store.list(interned);
    }
    if (const Value property = m_store.findProperty(symbol, "APVAL"_symbol); property != nil)
        return m_store.car(m_store.car(m_store.cdr(property)));
    throw Fault{"A8", Message::tr("The variable %1 is not bound").arg(abridged(m_store, symbol)),
                symbol};
}

Value Evaluator::setVariable(Value symbol, Value value, std::string_view faultCode)
{
    const Value binding = findBinding(symbol, m_stack.current().environment);
    if (binding == none) {
        throw Fault{faultCode,
                    Message::tr("%1 cannot be set, since no function or PROG binds it")
                        .arg(abridged(m_store, symbol)),
                    symbol.isSymbol() ? symbol : none};
    }
    return m_store.heap[binding].cdr = value;
}

void Evaluator::beginCall(Host &host, const Instruction &instruction)
{
    Activation &call = m_stack.current();
    const Value symbol = instruction.operand;
    const Value form = call.procedure->forms[instruction.index];
    const SymbolRecord &record = m_store.symbols[symbol];
    if (record.meaning == Meaning::Fexpr)
        return callFexpr(host, symbol, m_store.heap[form].cdr);
    if (record.isPlainBuiltin && record.builtin->isSpecial())
        return evaluate(form, call.environment);
    if (record.meaning == Meaning::None && findBinding(symbol, call.environment) == none)
        throw Fault{"A9",
                    Message::tr("The function %1 is not defined").arg(abridged(m_store, symbol)),
                    symbol};
    ++call.at;
}

void Evaluator::match(const Instruction &instruction)
{
    const std::span<const Value> values = m_stack.topmost(2);
    const bool matches = Equality(m_store)(values[0], values[1]);
    m_stack.height -= matches ? 2 : 1;
    m_stack.current().at += matches ? 1 : instruction.jump;
}

void Evaluator::deliver(Value value)
{
    m_stack.push(value);
    const Instruction *&at = m_stack.current().at;
    if (at->site != SourceMap::nowhere)
        m_last = {value, at->site};
    at += at->jump;
}

void Evaluator::finish(Value value)
{
    unwindTo(m_stack.calls.size() - 1);
    deliver(value);
}

void Evaluator::unwindTo(std::size_t callCount)
{
    for (; m_stack.calls.size() > callCount; m_stack.leave()) {
        if (m_stack.current().procedure->task == Task::Guard)
            m_store.conses.leaveErrorset();
    }
}

/// Hands the fault to the innermost ERRORSET, if there is one.
bool Evaluator::recover(Host &host)
{
    for (std::size_t count = m_stack.calls.size(); count > 0; --count) {
        const std::optional<Task> task = m_stack.calls[count - 1].procedure->task;
        if (task == Task::Command)
            break;
        if (task != Task::Guard)
            continue;
        unwindTo(count);
        if (m_stack.slot(0) != nil)
            m_console.print(host, "ERROR " + std::string(m_fault.code) + '\n');
        finish(nil);
        return true;
    }
    return false;
}

void Evaluator::dropStaleCode()
{
    if (m_store.takeStaleCode())
        m_code.invalidate();
}

/// Between two instructions every value is on the stack, so only then can garbage be collected.
void Evaluator::tidyUp(RunLedger &ledger)
{
    dropStaleCode();
    if (!m_store.heap.isCollectionDue())
        return;
    ledger.settle();
    collectGarbage();
}

void Evaluator::collectGarbage()
{
    m_stack.shrink();
    std::vector<Value> roots(m_stack.values.begin(), m_stack.values.begin() + m_stack.height);
    roots.insert(roots.end(), {m_text, m_last.value, m_result});
    for (const Activation &call : m_stack.calls)
        roots.insert(roots.end(), {call.environment, call.name});
    m_code.collect(m_store, m_stack, roots);
    m_store.spend(effortBetweenClockReadings);
    m_store.collect(std::move(roots));
}

} // namespace karakuri::lisp
