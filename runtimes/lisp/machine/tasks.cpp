// A task is a call with no code of its own. Its arguments are its first slots and its state the
// next. It is started once, unless it has to wait, and resumed with the value of whatever it calls.

#include "runtimes/lisp/machine/data/equality.h"
#include "runtimes/lisp/machine/data/loader.h"
#include "runtimes/lisp/machine/data/printer.h"
#include "runtimes/lisp/machine/evaluator.h"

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
enum Slot { Actions, ShowsValue, PropertiesBeforeTest };
}

} // namespace

Evaluator::Outcome Evaluator::startTask(Host &host, Task task)
{
    const auto argument = [this](std::size_t index) { return stack().slot(index); };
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
        stack().push(nil);
        stack().push(nil);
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

    const Value value = stack().pop();
    const Activation call = stack().current();
    switch (task) {
    case Task::Guard: finish(store().heap.pair(value, nil)); break;
    case Task::Trace:
        m_console.print(host, "VALUE OF " + store().symbols.nameOf(call.name) + '\n' +
                                  printed(store(), value) + '\n');
        finish(value);
        break;
    case Task::ApplyValue:
        stack().calls.pop_back();
        apply(host, value, stack().height - call.base, call.environment, call.name);
        break;
    case Task::Search: searchOn(host, value); break;
    case Task::Evlis:
    case Task::Maplist:
    case Task::Mapcon:
    case Task::Map:
        collectResult(task, value);
        stack().slot(mapping::Tail) = store().cdr(stack().slot(mapping::Tail));
        mapNext(host, task);
        break;
    default: finish(value); break;
    }
    return std::nullopt;
}

void Evaluator::applyToList(Host &host, Value function, Value arguments, Value environment)
{
    const std::vector<Value> items = store().items(arguments);
    for (const Value item : items)
        stack().push(item);
    apply(host, function, items.size(), environment);
}

void Evaluator::evalquote(Host &host)
{
    const Value function = stack().slot(0);
    const Value arguments = stack().slot(1);
    if (function.isSymbol()) {
        const SymbolRecord &record = store().symbols[function];
        if (record.kind == FunctionKind::Fexpr ||
            (record.kind == FunctionKind::Builtin && record.builtin->isSpecial()))
            return evaluate(store().cons(function, arguments), nil);
    }
    applyToList(host, function, arguments, nil);
}

/// The guard is a call of its own, so that it catches nothing from ERRORSET's own arguments.
void Evaluator::errorset()
{
    const Value form = stack().slot(0);
    const std::int64_t allowance = std::max<std::int64_t>(store().toInteger(stack().slot(1)), 0);
    const Value environment = stack().slot(3);
    stack().push(stack().slot(2));
    stack().enter(procedureFor(Task::Guard), 1, environment, nil);
    store().conses.enterErrorset(static_cast<std::uint64_t>(allowance));
    evaluate(form, environment);
}

void Evaluator::findOrElse(Host &host, Task task)
{
    const Value first = stack().slot(0);
    const Value second = stack().slot(1);
    const Heap &heap = store().heap;
    if (task == Task::Sassoc) {
        const Value tail = store().findTail(
            second, [&](Value each) { return areEq(store(), store().car(heap[each].car), first); });
        if (tail != nil)
            return finish(heap[tail].car);
    } else {
        const Value tail = findEq(store(), store().propertiesOf(first), second);
        if (tail != nil)
            return finish(heap[tail].cdr);
    }
    applyTo(host, stack().slot(2), {});
}

void Evaluator::mapNext(Host &host, Task task)
{
    const Value tail = stack().slot(mapping::Tail);
    if (tail == nil)
        return finish(stack().slot(mapping::First));
    const Value item = store().car(tail);
    if (task == Task::Evlis)
        evaluate(item, stack().slot(mapping::Function), m_code.sources().siteOfCar(tail));
    else
        applyTo(host, stack().slot(mapping::Function), {tail});
}

void Evaluator::collectResult(Task task, Value value)
{
    if (task == Task::Map || (task == Task::Mapcon && value == nil))
        return;
    const Value piece = task == Task::Mapcon ? value : store().cons(value, nil);
    const Value last = std::exchange(stack().slot(mapping::Last), piece);
    if (last == nil)
        stack().slot(mapping::First) = piece;
    else if (task == Task::Mapcon)
        store().replaceCdr(store().lastPair(last), piece);
    else
        store().heap[last].cdr = piece;
}

void Evaluator::searchNext(Host &host)
{
    const Value tail = stack().slot(searching::Tail);
    if (tail != nil)
        return applyTo(host, stack().slot(searching::Test), {tail});
    stack().slot(searching::Test) = none;
    applyTo(host, stack().slot(searching::OnMissing), {nil});
}

/// A Test slot of `none` means that the search is over, and the value is its result.
void Evaluator::searchOn(Host &host, Value value)
{
    if (stack().slot(searching::Test) == none)
        return finish(value);
    const Value tail = stack().slot(searching::Tail);
    if (value == nil) {
        stack().slot(searching::Tail) = store().cdr(tail);
        return searchNext(host);
    }
    stack().slot(searching::Test) = none;
    applyTo(host, stack().slot(searching::OnFound), {tail});
}

Evaluator::Outcome Evaluator::read(Host &host)
{
    const std::optional<Datum> datum = m_console.read(host);
    if (!datum)
        return Halt::Waiting;
    finish(valueOf(store(), *datum));
    return std::nullopt;
}

Evaluator::Outcome Evaluator::readCharacter(Host &host)
{
    const std::optional<std::string> text = m_console.readCharacter(host);
    if (!text)
        return Halt::Waiting;
    const Value character = characterNamed(store(), *text);
    store().setConstant("CURCHAR"_symbol, character);
    store().setConstant("CHARCOUNT"_symbol,
                        store().integer(static_cast<std::int64_t>(m_console.column())));
    finish(character);
    return std::nullopt;
}

Evaluator::Outcome Evaluator::startAgenda()
{
    stack().push(nil);
    stack().push(none);
    ++stack().current().at;
    return nextAction();
}

Evaluator::Outcome Evaluator::resumeAgenda(Host &host)
{
    // An agenda that is over is resumed at each run, with no value.
    if (stack().height > stack().current().base + agenda::PropertiesBeforeTest + 1) {
        m_result = stack().pop();
        if (stack().slot(agenda::ShowsValue) != nil)
            m_console.printNotice(host, printed(store(), m_result));
    }
    return nextAction();
}

/// Definitions and cards take no step, so stepping starts where the program does.
Evaluator::Outcome Evaluator::nextAction()
{
    const Heap &heap = store().heap;
    while (stack().slot(agenda::Actions) != nil) {
        const auto [entry, rest] = heap[stack().slot(agenda::Actions)];
        stack().slot(agenda::Actions) = rest;
        const auto action = static_cast<Action>(heap[entry].car.toSmall());
        const Value holder = heap[entry].cdr;
        const Value object = heap[holder].car;
        if (action == Action::Define) {
            store().put(heap[object].car, "EXPR"_symbol, heap[heap[object].cdr].car);
        } else if (action == Action::StartTestPacket || action == Action::StartSetPacket) {
            startPacket(action == Action::StartTestPacket);
        } else {
            stack().slot(agenda::ShowsValue) = truth(action == Action::EvaluateAndShow);
            evaluate(object, stack().current().environment, m_code.sources().siteOfCar(holder));
            return std::nullopt;
        }
    }
    if (stack().calls.size() == 1)
        return Halt::Finished;
    abandonCommand();
    return Halt::Paused;
}

/// Overlord read the memory back from tape after each TEST. Here that means the property lists.
void Evaluator::startPacket(bool isTest)
{
    Heap &heap = store().heap;
    Value &saved = stack().slot(agenda::PropertiesBeforeTest);
    if (saved != none) {
        for (const Value symbol : store().symbols.all())
            store().setProperties(symbol, nil);
        for (const Value entry : store().items(saved))
            store().setProperties(heap[entry].car, heap[entry].cdr);
    }
    saved = isTest ? nil : none;
    if (!isTest)
        return;
    for (const Value symbol : store().symbols.all()) {
        const Value copy = store().list(store().items(store().symbols[symbol].properties));
        saved = heap.pair(heap.pair(symbol, copy), saved);
    }
}

} // namespace karakuri::lisp
