#include "runtimes/zrf/fast/bytecode_runner.h"

#include "runtimes/zrf/fast/dispatch_loop.h"

namespace karakuri::zrf {

namespace {

struct NullListener {
    void locates(Location) {}
    void hasTested(const Instruction &, Cell, bool) {}
    void evaluates(const Instruction &) {}
    void covers(const Instruction &, Cell) {}
    void scans(const Instruction &, ScanCache::Id, const ScanCache::Result &) {}
    void executes(const Instruction &) {}
    void hasExecuted(const Instruction &) {}
};

} // namespace

void BytecodeRunner::run(const Start &start, Sink &sink)
{
    const std::size_t listed = sink.moves ? sink.moves->size() : 0;
    if (const Interpreter::Lease registers(m_interpreter);
        run(begin(start, *registers), *registers, sink) != givesUp)
        return;
    if (sink.moves)
        sink.moves->truncate(listed);
    m_interpreter.interpret(start, sink);
}

const Bytecode &BytecodeRunner::begin(const Start &start, Registers &registers)
{
    registers.begin(m_interpreter.code(), start);
    return m_store.bytecodeOf(start.block);
}

[[gnu::flatten]] Label BytecodeRunner::run(const Bytecode &bytecode, Registers &registers,
                                           Sink &sink)
{
    NullListener listener;
    return DispatchLoop(*this, registers, sink, listener).run(bytecode);
}

} // namespace karakuri::zrf
