#pragma once

#include "runtimes/lisp/machine/bindings.h"
#include "runtimes/lisp/machine/code_cache.h"
#include "runtimes/lisp/machine/console.h"
#include "runtimes/lisp/machine/run_ledger.h"

namespace karakuri::lisp {

/// The value that was given last, and by what.
struct LastValue {
    Value value = nil;
    Site site = SourceMap::nowhere;
};

/// Runs compiled code. A sprint does the usual cases quickly; this class does every case, and is
/// where the rules of LISP 1.5 are written down.
///
/// Its members are defined in evaluator.cpp (instructions and errors), calls.cpp (applying
/// functions) and tasks.cpp (the built-ins that call back or wait).
class Evaluator {
public:
    /// Stands at the first evaluation of the agenda. Whatever `text` leads to is never collected.
    Evaluator(const Store &store, const SourceMap &sources, Value agenda, Value text);
    /// Evaluates a form on a copy of another's data, but with none of its calls.
    Evaluator(const Evaluator &other, const Datum &form, Value environment);

    /// Paused means that a command is done. After Failed, the calls stay as they were.
    Halt run(Host &host);
    bool isFinished() const;
    const Fault &fault() const { return m_fault; }

    /// Puts the agenda on top of whatever is running.
    void startCommand(Value agenda, Value environment);
    bool hasCommand() const { return !m_commands.empty(); }
    /// Whether the command that is running interrupted nothing.
    bool isCommandAlone() const;
    void abandonCommand();
    /// Leaves the commands on the stack for good, as part of a failure.
    void forgetCommands() { m_commands.clear(); }

    /// The variable's value, or `none` if it has none or that would have to be computed.
    Value lookUp(Value symbol, Value environment) const;

    Store &store() { return m_store; }
    const Store &store() const { return m_store; }
    Console &console() { return m_console; }
    const CallStack &stack() const { return m_stack; }
    const LastValue &lastValue() const { return m_last; }
    /// The value of the form that the second constructor was given, once it has finished.
    Value result() const { return m_result; }
    std::size_t memoryUsed() const;

private:
    template <typename Gait>
    friend class UsualCases;

    /// Nothing means that the run goes on.
    using Outcome = std::optional<Halt>;

    Outcome execute(Host &host);
    Value valueOfVariable(Value symbol);
    Value findBinding(Value symbol, Value environment) const
    {
        return m_bindings.find(m_store, symbol, environment);
    }
    Value setVariable(Value symbol, Value value, std::string_view faultCode);
    void beginCall(Host &host, const Instruction &instruction);
    void match(const Instruction &instruction);
    /// Gives the current instruction its value, and goes on.
    void deliver(Value value);
    /// Ends the current call with a value.
    void finish(Value value);
    void unwindTo(std::size_t callCount);
    bool recover(Host &host);
    void dropStaleCode();
    void tidyUp(RunLedger &ledger);
    void collectGarbage();

    /// The arguments are the topmost values.
    void apply(Host &host, Value function, std::size_t count, Value environment, Value name = nil);
    /// Gives what to apply in the symbol's stead, or `none` if it has been applied.
    Value applySymbol(Host &host, Value symbol, std::size_t count, Value environment);
    void enterLambda(Value lambda, std::size_t count, Value environment, Value name);
    void callFexpr(Host &host, Value symbol, Value arguments);
    void callBuiltin(Host &host, Value symbol, std::size_t count, Value environment);
    void traceCall(Host &host, Value symbol, std::size_t count, Value environment);
    void evaluate(Value form, Value environment, Site site = SourceMap::nowhere);
    void applyTo(Host &host, Value function, std::initializer_list<Value> arguments);
    std::pair<const Prog *, std::size_t> runningProg() const;
    void go(Value label);
    void leaveProg(Value value);

    Outcome startTask(Host &host, Task task);
    Outcome resumeTask(Host &host, Task task);
    void applyToList(Host &host, Value function, Value arguments, Value environment);
    void evalquote(Host &host);
    void errorset();
    void findOrElse(Host &host, Task task);
    void mapNext(Host &host, Task task);
    void collectResult(Task task, Value value);
    void searchNext(Host &host);
    void searchOn(Host &host, Value value);
    Outcome read(Host &host);
    Outcome readCharacter(Host &host);
    Outcome startAgenda();
    Outcome resumeAgenda(Host &host);
    Outcome nextErrand();
    void startPacket(bool isTest);

    Store m_store;
    CallStack m_stack;
    CodeCache m_code;
    Console m_console;
    mutable BindingFinder m_bindings;
    Value m_text;
    LastValue m_last;
    Value m_result = nil;
    Fault m_fault;
    std::vector<std::size_t> m_commands; ///< how many calls lie beneath each
};

} // namespace karakuri::lisp
