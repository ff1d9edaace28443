#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/fast/plan.h"
#include "runtimes/zrf/fast/routine_book.h"

namespace karakuri::zrf {

/// Runs routines on the interpreter's position. What builds a move is left to the interpreter, so
/// that its meaning is written down only once.
class Runner {
public:
    Runner(Interpreter &interpreter, RoutineBook &routines)
        : m_interpreter(interpreter), m_routines(routines)
    {}

    Interpreter &interpreter() { return m_interpreter; }
    RoutineBook &routines() { return m_routines; }

    /// Does what interpreting the block would.
    void run(const Start &key, Sink &sink);
    /// Makes the registers ready for the block's routine, and gives that.
    const Routine &begin(const Start &key, Registers &registers);
    /// Gives the label at which the routine ended.
    Label run(const Routine &routine, Registers &registers, Sink &sink);

private:
    Interpreter &m_interpreter;
    RoutineBook &m_routines;
};

} // namespace karakuri::zrf
