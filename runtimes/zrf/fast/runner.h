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
        : m_interpreter(interpreter), m_code(interpreter.code()),
          m_board(interpreter.rules().board), m_position(*interpreter.position()),
          m_routines(routines)
    {}

    Interpreter &interpreter() { return m_interpreter; }
    RoutineBook &routines() { return m_routines; }

    /// Does what interpreting the block would.
    void run(const PlanKey &key, Sink &sink);
    /// Makes the registers ready for the block's routine, and gives that.
    const Routine &begin(const PlanKey &key, Registers &registers);
    /// Gives the label at which the routine ended.
    Label run(const Routine &routine, Registers &registers, Sink &sink);
    /// Gives the label of the next instruction.
    Label step(const Instruction &instruction, Registers &registers, Sink &sink);

private:
    Cell place(Location location, const Registers &registers, const Outlook &outlook) const;
    Label execute(const Instruction &instruction, Registers &registers, const Outlook &outlook,
                  Sink &sink);
    Label scan(const Instruction &instruction, Registers &registers);

    Interpreter &m_interpreter;
    const Code &m_code;
    const Board &m_board;
    const Position &m_position;
    RoutineBook &m_routines;
};

} // namespace karakuri::zrf
