#include "runtimes/zrf/fast/runner.h"

#include "runtimes/zrf/fast/execution.h"

namespace karakuri::zrf {

namespace {

struct Deaf {
    void locates(Location) {}
    void hasTested(const Instruction &, Cell, bool) {}
    void evaluates(const Instruction &) {}
    void covers(const Instruction &, Cell) {}
    void scans(const Instruction &, Scans::Id, const Scans::Result &) {}
    void executes(const Instruction &) {}
    void hasExecuted(const Instruction &) {}
};

} // namespace

void Runner::run(const Start &key, Sink &sink)
{
    const std::size_t listed = sink.moves ? sink.moves->size() : 0;
    if (const Interpreter::Lease registers(m_interpreter);
        run(begin(key, *registers), *registers, sink) != givesUp)
        return;
    if (sink.moves)
        sink.moves->truncate(listed);
    m_interpreter.interpret(key, sink);
}

const Routine &Runner::begin(const Start &key, Registers &registers)
{
    registers.begin(m_interpreter.code(), key);
    return m_routines.routineOf(key.block);
}

[[gnu::flatten]] Label Runner::run(const Routine &routine, Registers &registers, Sink &sink)
{
    Deaf listener;
    return Execution(*this, registers, sink, listener).run(routine);
}

} // namespace karakuri::zrf
