#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/fast/bytecode_store.h"

namespace karakuri::zrf {

/// Runs bytecode on the interpreter's position. Statements that build a move are handed to the
/// interpreter, so that their meaning is written only once.
class BytecodeRunner {
public:
    BytecodeRunner(Interpreter &interpreter, BytecodeStore &store)
        : m_interpreter(interpreter), m_store(store)
    {}

    Interpreter &interpreter() { return m_interpreter; }
    BytecodeStore &store() { return m_store; }

    /// Does what interpreting the block would.
    void run(const Start &start, Sink &sink);
    /// Gives the block's bytecode, and makes the registers ready for it.
    const Bytecode &begin(const Start &start, Registers &registers);
    /// Gives the label at which the run ended.
    Label run(const Bytecode &bytecode, Registers &registers, Sink &sink);

private:
    Interpreter &m_interpreter;
    BytecodeStore &m_store;
};

} // namespace karakuri::zrf
