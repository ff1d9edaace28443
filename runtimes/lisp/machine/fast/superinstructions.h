#pragma once

#include "runtimes/lisp/machine/bytecode/procedure.h"

namespace karakuri::lisp {

/// Divides finished code into basic blocks, and gives the procedure their superinstructions.
void addSuperinstructions(Procedure &procedure);

} // namespace karakuri::lisp
