#include "runtimes/lisp/builtins/arrays.h"
#include "runtimes/lisp/machine/evaluator.h"
#include "runtimes/lisp/machine/printer.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

/// Names, LABELs and FUNARGs that lead from one to another for this long lead in a circle.
constexpr int mostIndirections = 10'000;

Fault notAFunction(const Store &store, Value value)
{
    return {"A2", Message::tr("%1 is not a function").arg(abridged(store, value)),
            value.isSymbol() ? value : none};
}

const Prog *progAround(const Activation &call)
{
    for (const Prog &prog : call.procedure->progs) {
        if (prog.begin <= call.address() && call.address() < prog.end)
            return &prog;
    }
    return nullptr;
}

} // namespace

void Evaluator::apply(Host &host, Value function, std::size_t count, Value environment, Value name)
{
    const Value original = function;
    for (int indirections = 0; indirections < mostIndirections && !function.isNumber();
         ++indirections) {
        if (function.isSymbol()) {
            name = function;
            function = applySymbol(host, function, count, environment);
            if (function == none)
                return;
            continue;
        }

        const auto [head, rest] = m_store.heap[function];
        if (head == "LAMBDA"_symbol)
            return enterLambda(function, count, environment, name);
        if (head == "LABEL"_symbol) {
            name = m_store.checkedSymbol(m_store.car(rest));
            function = m_store.car(m_store.cdr(rest));
            bind(m_store.heap, environment, name, function);
        } else if (head == "FUNARG"_symbol) {
            function = m_store.car(rest);
            environment = m_store.car(m_store.cdr(rest));
        } else {
            m_stack.enter(procedureFor(Task::ApplyValue), count, environment, name);
            return evaluate(function, environment);
        }
    }
    throw notAFunction(m_store, function.isNumber() ? function : original);
}

Value Evaluator::applySymbol(Host &host, Value symbol, std::size_t count, Value environment)
{
    const SymbolRecord &record = m_store.symbols[symbol];
    const bool isFunction = record.meaning == Meaning::Expr || record.meaning == Meaning::Array ||
                            (record.meaning == Meaning::Builtin && !record.builtin->isSpecial());
    if (!isFunction) {
        const Value binding = findBinding(symbol, environment);
        if (binding == none)
            throw notAFunction(m_store, symbol);
        return m_store.heap[binding].cdr;
    }

    if (record.isTraced)
        traceCall(host, symbol, count, environment);
    if (record.meaning == Meaning::Expr)
        return record.function;
    if (record.meaning == Meaning::Builtin) {
        callBuiltin(host, symbol, count, environment);
    } else {
        const Value element = useArray(m_store, symbol, m_stack.topmost(count));
        m_stack.height -= static_cast<std::uint32_t>(count);
        deliver(element);
    }
    return none;
}

void Evaluator::enterLambda(Value lambda, std::size_t count, Value environment, Value name)
{
    SymbolRecord &record = m_store.symbols[name];
    const Procedure &procedure = m_code.lambda(m_store, lambda);
    if (record.meaning == Meaning::Expr && record.function == lambda && !record.isTraced)
        record.procedure = &procedure;

    const std::size_t wanted = procedure.parameters.size();
    if (count != wanted)
        throw wrongCount(name == nil ? "LAMBDA" : m_store.symbols.nameOf(name), wanted, count);
    m_stack.enter(procedure, count, environment, name);
    m_stack.current().environment =
        bindAll(m_store.heap, environment, procedure.parameters, m_stack.topmost(count).data());
}

void Evaluator::callFexpr(Host &host, Value symbol, Value arguments)
{
    const Value environment = m_stack.current().environment;
    m_stack.push(arguments);
    m_stack.push(environment);
    if (m_store.symbols[symbol].isTraced)
        traceCall(host, symbol, 2, environment);
    apply(host, m_store.symbols[symbol].function, 2, environment, symbol);
}

void Evaluator::callBuiltin(Host &host, Value symbol, std::size_t count, Value environment)
{
    const Builtin &builtin = *m_store.symbols[symbol].builtin;
    builtin.checkCount(count);
    if (const Task *task = std::get_if<Task>(&builtin.action))
        return m_stack.enter(procedureFor(*task), count, environment, symbol);

    const Value value = std::get<Function>(builtin.action)(
        {builtin, m_stack.topmost(count), m_store, m_console, host});
    m_stack.height -= static_cast<std::uint32_t>(count);
    deliver(value);
}

/// Slips a call beneath the arguments, which prints the value on its way back.
void Evaluator::traceCall(Host &host, Value symbol, std::size_t count, Value environment)
{
    m_stack.enter(procedureFor(Task::Trace), count, environment, symbol);
    m_console.print(host, "ARGUMENTS OF " + m_store.symbols.nameOf(symbol) + '\n');
    for (const Value argument : m_stack.topmost(count))
        m_console.print(host, printed(m_store, argument) + '\n');
}

void Evaluator::evaluate(Value form, Value environment, Site site)
{
    dropStaleCode();
    m_stack.enter(m_code.form(m_store, form, site), 0, environment, nil);
}

void Evaluator::applyTo(Host &host, Value function, std::initializer_list<Value> arguments)
{
    for (const Value argument : arguments)
        m_stack.push(argument);
    apply(host, function, arguments.size(), m_stack.current().environment);
}

/// The innermost PROG that is running, and how many calls there are up to the one that it is in.
std::pair<const Prog *, std::size_t> Evaluator::runningProg() const
{
    for (std::size_t count = m_stack.calls.size(); count > 0; --count) {
        const Activation &call = m_stack.calls[count - 1];
        if (call.procedure->task == Task::Command)
            break;
        if (const Prog *prog = progAround(call))
            return {prog, count};
    }
    throw Fault{"A6", Message::tr("No PROG is running, so there is none to GO in or RETURN from")};
}

void Evaluator::go(Value label)
{
    const auto [prog, callCount] = runningProg();
    const auto found = std::find_if(prog->labels.begin(), prog->labels.end(),
                                    [&](const Prog::Label &each) { return each.name == label; });
    if (found == prog->labels.end())
        throw Fault{"A6", Message::tr("The PROG has no label %1").arg(abridged(m_store, label))};

    unwindTo(callCount);
    Activation &call = m_stack.current();
    m_stack.height = call.base + prog->height;
    call.at = &call.procedure->code[found->address];
}

void Evaluator::leaveProg(Value value)
{
    const auto [prog, callCount] = runningProg();
    unwindTo(callCount);
    m_stack.push(value);
    m_stack.current().at = &m_stack.current().procedure->code[prog->end];
}

} // namespace karakuri::lisp
