#pragma once

#include "runtimes/lisp/machine/fault.h"

#include <optional>
#include <span>
#include <variant>

namespace karakuri {
struct Host;
}

namespace karakuri::lisp {

struct Builtin;
class Console;
class Store;

/// What a built-in function is given. The number of arguments has been checked.
struct Call {
    Value operator[](std::size_t index) const { return arguments[index]; }

    const Builtin &builtin;
    std::span<const Value> arguments;
    Store &store;
    Console &console;
    Host &host;
};

using Function = Value (*)(const Call &call);

/// Forms that the compiler knows, since their arguments are not all evaluated first.
enum class Special : std::uint8_t {
    Quote,
    Function,
    Cond,
    Prog,
    Lambda,
    Go,
    Setq,
    Csetq,
    And,
    Or,
    Select
};

/// Work that calls back into LISP, needs the environment or waits, and so is the evaluator's.
enum class Task : std::uint8_t {
    Eval,
    Evlis,
    Apply,
    Evalquote,
    Errorset,
    Return,
    Set,
    Sassoc,
    Prop,
    Search,
    Maplist,
    Mapcon,
    Map,
    Read,
    StartRead,
    Advance,
    // No function has these.
    Guard,      ///< the part of an ERRORSET that catches
    Trace,      ///< prints the value of a traced function
    ApplyValue, ///< applies what a form gives
    Agenda,     ///< works through the file
    Command,    ///< works through a line from the listener
};

struct Builtin {
    Builtin(std::string name, std::string_view parameters, Message help,
            std::variant<Function, Special, Task> action);

    bool isSpecial() const { return std::holds_alternative<Special>(action); }
    /// QUOTE, FUNCTION, COND and PROG, which no definition replaces.
    bool isFixed() const { return isSpecial() && std::get<Special>(action) <= Special::Prog; }
    bool accepts(std::size_t count) const
    {
        return count == leastArguments || (takesMore && count > leastArguments);
    }
    /// Throws F2 or F3.
    void checkCount(std::size_t count) const;
    /// For CAR, CDR and their compositions, the path as Instruction::path has it; otherwise 0.
    std::uint8_t halves() const;

    std::string name;
    std::string_view parameters; ///< such as "x;y"; "..." stands for any number more
    Message help;
    std::variant<Function, Special, Task> action;
    std::size_t leastArguments = 0;
    bool takesMore = false;
};

struct Constant {
    std::string name;
    std::string value; ///< the name of a symbol
    Message help;
};

const std::vector<Builtin> &builtins();
const std::vector<Constant> &constants();
const Builtin *findBuiltin(std::string_view name);
const Constant *findConstant(std::string_view name);

/// Whether it is one of the functions that were tied to the IBM 7090, and only fail here.
bool isUnsupported(const Builtin &builtin);
/// Whether it is one of those that are accepted and do nothing.
bool isIgnored(const Builtin &builtin);

Fault wrongCount(std::string_view function, std::size_t wanted, std::size_t given);

// The parts of builtins().
std::vector<Builtin> controlBuiltins();
std::vector<Builtin> listBuiltins();
std::vector<Builtin> numberBuiltins();
std::vector<Builtin> propertyBuiltins();
std::vector<Builtin> characterBuiltins();
std::vector<Builtin> arrayBuiltins();
std::vector<Builtin> systemBuiltins();

} // namespace karakuri::lisp
