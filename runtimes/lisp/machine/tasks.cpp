// A task is a call with no code of its own. Its arguments are its first slots and its state the
// next. It is started once, unless it has to wait, and resumed with the value of whatever it calls.

#include "runtimes/lisp/builtins/characters.h"
#include "runtimes/lisp/machine/equality.h"
#include "runtimes/lisp/machine/evaluator.h"
#include "runtimes/lisp/machine/loader.h"
#include "runtimes/lisp/machine/printer.h"

#include <utility>

namespace karakuri::lisp {

namespace {

namespace mapping {
enum Slot { Tail, Function, First, Last };
}
namespace searching {
enum Slot { Tail, Test, OnFound, OnMissing };
}
namespace agenda {
enum Slot { Errands, ShowsValue, PropertiesBeforeTest };
}

} // namespace

Evaluator::Outcome Evaluator::startTask(Host &host, Task task)
{
    const auto argument = [this](std::size_t index) { return m_stack.slot(index); };
    switch (task) {
    case Task::Eval: evaluate(argument(0), argument(1)); break;
    case Task::Apply: applyToList(host, argument(0), argument(1), argument(2)); break;
    case Task::Evalquote: evalquote(host); break;
    case Task::Errorset: errorset(); break;
    case Task::Return: leaveProg(argument(0)); break;
    case Task::Set: finish(setVariable(argument(0), argument(1), "A5")); break;
    case Task::Sassoc:
    case Task::Prop: findOrElse(host, task); break;
    case Task::Search: searchNext(host); break;
    case Task::Evlis:
    case Task::Maplist:
    case Task::Mapcon:
    case Task::Map:
        m_stack.push(nil);
        m_stack.push(nil);
        mapNext(host, task);
        break;
    case Task::Read: return read(host);
    case Task::StartRead: m_console.skipRestOfLine(); [[fallthrough]];
    case Task::Advance: return readCharacter(host);
    case Task::Command: return startAgenda();
    default: break; // the rest are started by whatever makes them
    }
    return std::nullopt;
}

Evaluator::Outcome Evaluator::resumeTask(Host &host, Task task)
{
    if (task == Task::Agenda || task == Task::Command)
        return resumeAgenda(host);

    const Value value = m_stack.pop();
    const Activation call = m_stack.current();
    switch (task) {
    case Task::Guard:
        unwindTo(m_stack.calls.size() - 1);
        deliver(m_store.heap.pair(value, nil));
        break;
    case Task::Trace:
        m_console.print(host, "VALUE OF " + m_store.symbols.nameOf(call.name) + '\n' +
                                  printed(m_store, value) + '\n');
        finish(value);
        break;
    case Task::ApplyValue:
        m_stack.calls.pop_back();
        apply(host, value, m_stack.height - call.base, call.environment, call.name);
        break;
    case Task::Search: searchOn(host, value); break;
    case Task::Evlis:
    case Task::Maplist:
    case Task::Mapcon:
    case Task::Map:
        collectResult(task, value);
        m_stack.slot(mapping::Tail) = m_store.cdr(m_stack.slot(mapping::Tail));
        mapNext(host, task);
        break;
    default: finish(value); break;
    }
    return std::nullopt;
}

void Evaluator::applyToList(Host &host, Value function, Value arguments, Value environment)
{
    const std::vector<Value> items = m_store.items(arguments);
    for (const Value item : items)
        m_stack.push(item);
    apply(host, function, items.size(), environment);
}

void Evaluator::evalquote(Host &host)
{
    const Value function = m_stack.slot(0);
    const Value arguments = m_stack.slot(1);
    if (function.isSymbol()) {
        const SymbolRecord &record = m_store.symbols[function];
        if (record.meaning == Meaning::Fexpr ||
            (record.meaning == Meaning::Builtin && record.builtin->isSpecial()))
            return evaluate(m_store.cons(function, arguments), nil);
    }
    applyToList(host, function, arguments, nil);
}

/// The guard is a call of its own, so that it catches nothing from ERRORSET's own arguments.
void Evaluator::errorset()
{
    const Value form = m_stack.slot(0);
    const std::int64_t allowance = std::max<std::int64_t>(m_store.toInteger(m_stack.slot(1)), 0);
    const Value environment = m_stack.slot(3);
    m_stack.push(m_stack.slot(2));
    m_stack.enter(procedureFor(Task::Guard), 1, environment, nil);
    m_store.conses.enterErrorset(static_cast<std::uint64_t>(allowance));
    evaluate(form, environment);
}

void Evaluator::findOrElse(Host &host, Task task)
{
    const Value first = m_stack.slot(0);
    const Value second = m_stack.slot(1);
    const Heap &heap = m_store.heap;
    if (task == Task::Sassoc) {
        const Value tail = m_store.findTail(
            second, [&](Value each) { return areEq(m_store, m_store.car(heap[each].car), first); });
        if (tail != nil)
            return finish(heap[tail].car);
    } else {
        const Value list = first.isSymbol() ? m_store.symbols[first].properties : first;
        const Value tail = m_store.findTail(
            list, [&](Value each) { return areEq(m_store, heap[each].car, second); });
        if (tail != nil)
            return finish(heap[tail].cdr);
    }
    applyTo(host, m_stack.slot(2), {});
}

void Evaluator::mapNext(Host &host, Task task)
{
    const Value tail = m_stack.slot(mapping::Tail);
    if (tail == nil)
        return finish(m_stack.slot(mapping::First));
    const Value item = m_store.car(tail);
    if (task == Task::Evlis)
        evaluate(item, m_stack.slot(mapping::Function), m_code.sources().siteOfCar(tail));
    else
        applyTo(host, m_stack.slot(mapping::Function), {tail});
}

void Evaluator::collectResult(Task task, Value value)
{
    if (task == Task::Map || (task == Task::Mapcon && value == nil))
        return;
    const Value piece = task == Task::Mapcon ? value : m_store.cons(value, nil);
    const Value last = std::exchange(m_stack.slot(mapping::Last), piece);
    if (last == nil)
        m_stack.slot(mapping::First) = piece;
    else if (task == Task::Mapcon)
        m_store.replaceCdr(m_store.lastPair(last), piece);
    else
        m_store.heap[last].cdr = piece;
}

void Evaluator::searchNext(Host &host)
{
    const Value tail = m_stack.slot(searching::Tail);
    if (tail != nil)
        return applyTo(host, m_stack.slot(searching::Test), {tail});
    m_stack.slot(searching::Test) = none;
    applyTo(host, m_stack.slot(searching::OnMissing), {nil});
}

/// Once the test has been put away, the value is the answer.
void Evaluator::searchOn(Host &host, Value value)
{
    if (m_stack.slot(searching::Test) == none)
        return finish(value);
    const Value tail = m_stack.slot(searching::Tail);
    if (value == nil) {
        m_stack.slot(searching::Tail) = m_store.cdr(tail);
        return searchNext(host);
    }
    m_stack.slot(searching::Test) = none;
    applyTo(host, m_stack.slot(searching::OnFound), {tail});
}

Evaluator::Outcome Evaluator::read(Host &host)
{
    const std::optional<Datum> datum = m_console.read(host);
    if (!datum)
        return Halt::Waiting;
    finish(valueOf(m_store, *datum));
    return std::nullopt;
}

Evaluator::Outcome Evaluator::readCharacter(Host &host)
{
    const std::optional<std::string> text = m_console.readCharacter(host);
    if (!text)
        return Halt::Waiting;
    const Value character = characterNamed(m_store, *text);
    m_store.setConstant("CURCHAR"_symbol, character);
    m_store.setConstant("CHARCOUNT"_symbol,
                        m_store.integer(static_cast<std::int64_t>(m_console.column())));
    finish(character);
    return std::nullopt;
}

Evaluator::Outcome Evaluator::startAgenda()
{
    m_stack.push(nil);
    m_stack.push(none);
    ++m_stack.current().at;
    return nextErrand();
}

Evaluator::Outcome Evaluator::resumeAgenda(Host &host)
{
    // An agenda that is over is resumed at each run, with no value.
    if (m_stack.height > m_stack.current().base + agenda::PropertiesBeforeTest + 1) {
        m_result = m_stack.pop();
        if (m_stack.slot(agenda::ShowsValue) != nil)
            m_console.remark(host, printed(m_store, m_result));
    }
    return nextErrand();
}

/// Definitions and cards take no step, so stepping starts where the program does.
Evaluator::Outcome Evaluator::nextErrand()
{
    const Heap &heap = m_store.heap;
    while (m_stack.slot(agenda::Errands) != nil) {
        const auto [entry, rest] = heap[m_stack.slot(agenda::Errands)];
        m_stack.slot(agenda::Errands) = rest;
        const auto errand = static_cast<Errand>(heap[entry].car.toSmall());
        const Value holder = heap[entry].cdr;
        const Value object = heap[holder].car;
        if (errand == Errand::Define) {
            m_store.put(heap[object].car, "EXPR"_symbol, heap[heap[object].cdr].car);
        } else if (errand == Errand::StartTestPacket || errand == Errand::StartSetPacket) {
            startPacket(errand == Errand::StartTestPacket);
        } else {
            m_stack.slot(agenda::ShowsValue) = truth(errand == Errand::EvaluateAndShow);
            evaluate(object, m_stack.current().environment, m_code.sources().siteOfCar(holder));
            return std::nullopt;
        }
    }
    if (m_stack.calls.size() == 1)
        return Halt::Finished;
    abandonCommand();
    return Halt::Paused;
}

/// Overlord read the memory back from tape after each TEST. Here that means the property lists.
void Evaluator::startPacket(bool isTest)
{
    Heap &heap = m_store.heap;
    Value &saved = m_stack.slot(agenda::PropertiesBeforeTest);
    if (saved != none) {
        for (const Value symbol : m_store.symbols.all())
            m_store.setProperties(symbol, nil);
        for (const Value entry : m_store.items(saved))
            m_store.setProperties(heap[entry].car, heap[entry].cdr);
    }
    saved = isTest ? nil : none;
    if (!isTest)
        return;
    for (const Value symbol : m_store.symbols.all()) {
        const Value copy = m_store.list(m_store.items(m_store.symbols[symbol].properties));
        saved = heap.pair(heap.pair(symbol, copy), saved);
    }
}

} // namespace karakuri::lisp
