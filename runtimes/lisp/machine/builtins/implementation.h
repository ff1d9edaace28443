#pragma once

#include "runtimes/lisp/machine/builtins/console.h"
#include "runtimes/lisp/machine/data/store.h"
#include "runtimes/lisp/syntax/builtins.h"

#include <variant>

namespace karakuri::lisp {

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

using Implementation = std::variant<Function, Task>;

/// By Builtin::index. Those of special forms are null, since the compiler implements them.
std::span<const Implementation> implementations();

/// F2 or F3.
Fault wrongCount(std::string_view function, std::size_t wanted, std::size_t given);

inline void checkCount(const Builtin &builtin, std::size_t count)
{
    if (!builtin.accepts(count))
        throw wrongCount(builtin.name, builtin.leastArguments, count);
}

/// Calls an array: `name[i;j]` reads an element, and `name[SET;v;i;j]` writes one.
Value useArray(Store &store, Value name, std::span<const Value> arguments);
/// A digit is a number, and any other character a symbol.
Value characterNamed(Store &store, const std::string &text);
/// A list of words of six characters, which is how many a word of the IBM 7090 held.
Value printNameOf(Store &store, std::string_view text);

// Each file of this folder gives its functions by their names in builtins().
using ImplementationsByName = std::map<std::string_view, Implementation>;
ImplementationsByName listBuiltins();
ImplementationsByName numberBuiltins();
ImplementationsByName propertyBuiltins();
ImplementationsByName characterBuiltins();
ImplementationsByName arrayBuiltins();

} // namespace karakuri::lisp
