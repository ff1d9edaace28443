#pragma once

#include "runtimes/lisp/machine/evaluator.h"

namespace karakuri::lisp {

/// Runs instructions for as long as each is the usual case: a small integer, a pair, a compiled
/// function. It stops at the first that is not, with its evaluation admitted but otherwise undone,
/// and then says true; or at one that the gate refuses, and says false. It throws no Fault.
bool sprint(Evaluator &evaluator, Gate &gate, RunLedger &ledger);

} // namespace karakuri::lisp
