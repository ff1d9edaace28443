#pragma once

#include "runtimes/lisp/machine/bytecode/procedure.h"
#include "runtimes/lisp/machine/data/source_map.h"
#include "runtimes/lisp/machine/data/store.h"

namespace karakuri::lisp {

// A malformed form compiles to code that fails, since it may be data for a FEXPR, or never reached.

/// The site matters only if the form is an atom.
Procedure compileForm(Store &store, const SourceMap &sources, Value form, Site site);

/// Throws a Fault if the list is not a LAMBDA, its variables and one body.
Procedure compileLambda(Store &store, const SourceMap &sources, Value lambda);

} // namespace karakuri::lisp
