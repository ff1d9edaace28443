#pragma once

#include "runtimes/lisp/machine/procedure.h"

namespace karakuri::lisp {

/// Divides finished code into runs, and gives the procedure their strides.
void planStrides(Procedure &procedure);

} // namespace karakuri::lisp
