#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/core/language/source.h"

namespace karakuri::pb {

/// The number after ERR.
enum class Error {
    Memory = 1,
    Syntax = 2,
    Arithmetic = 3,
    NoLine = 4,
    Argument = 5,
    Variable = 6,
    Nesting = 7,
    Device = 9,
};

/// Thrown out of the depths of an expression, and caught where its statement began.
/// It never leaves the runtime.
struct Fault {
    Error error = Error::Syntax;
    SourceRange range;
    Message reason;

    /// Such as "ERR2".
    std::string name() const { return "ERR" + std::to_string(static_cast<int>(error)); }
};

} // namespace karakuri::pb
