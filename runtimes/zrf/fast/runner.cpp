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

void Runner::run(const PlanKey &key, Sink &sink)
{
    const std::size_t listed = sink.moves ? sink.moves->size() : 0;
    if (const Interpreter::Lease registers(m_interpreter);
        run(begin(key, *registers), *registers, sink) != givesUp)
        return;
    if (sink.moves)
        sink.moves->truncate(listed);
    m_interpreter.interpretBlock(key.block, key.mover, key.start, sink, key.price);
}

const Routine &Runner::begin(const PlanKey &key, Registers &registers)
{
    const Code &code = m_interpreter.code();
    registers.begin(code, code.blocks[key.block], key.mover, key.start);
    registers.pending.price = key.price;
    return m_routines.routineOf(key.block);
}

[[gnu::flatten]] Label Runner::run(const Routine &routine, Registers &registers, Sink &sink)
{
    Deaf listener;
    return Execution(*this, registers, sink, listener).run(routine);
}

} // namespace karakuri::zrf
