#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/lisp/machine/data/value.h"

namespace karakuri::lisp {

/// A LISP error, thrown on its way to an ERRORSET or to the end of the run.
struct Fault {
    Message message() const { return Message::tr("%1: %2").arg(code).arg(cause); }

    std::string_view code;
    Message cause;
    Value unknownName = none; ///< a symbol for which a near one is worth suggesting
};

} // namespace karakuri::lisp
