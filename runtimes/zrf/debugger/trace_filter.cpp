#include "runtimes/zrf/debugger/trace_filter.h"

#include <algorithm>

namespace karakuri::zrf {

std::vector<CallId> callsAround(const Code &code, const Block &block, Address address)
{
    std::vector<CallId> calls;
    for (CallId call = code.statements[address].call; call != noCall && call != block.outerCall;
         call = code.calls[call].caller)
        calls.insert(calls.begin(), call);
    return calls;
}

void TraceFilter::update(const Code &code, const Gate &gate)
{
    std::vector<std::uint8_t> sites = gate.inspectedSites();
    sites[turnSite] = 0;
    if (sites == m_sites)
        return;
    m_isEmpty = std::count(sites.begin(), sites.end(), 0) == std::ssize(sites);
    m_sites = std::move(sites);
    m_blocks.assign(code.blocks.size(), std::nullopt);
}

bool TraceFilter::wantsBlock(const Code &code, BlockId id)
{
    std::optional<bool> &isIn = m_blocks[id];
    if (!isIn) {
        const Block &block = code.blocks[id];
        isIn = false;
        for (Address address = block.entry; address < block.end && !*isIn; ++address)
            isIn = wantsStatement(code, block, address);
    }
    return *isIn;
}

bool TraceFilter::wantsPath(Interpreter &interpreter, Registers &registers) const
{
    // A longer run is left to the tracer, which can pause.
    constexpr int mostStatements = 2'000;
    Sink nowhere;
    for (int count = 0; count < mostStatements; ++count) {
        if (wantsStatement(interpreter.code(), *registers.block, registers.next))
            break;
        if (!interpreter.step(registers, nowhere))
            return false;
    }
    return true;
}

bool TraceFilter::wantsStatement(const Code &code, const Block &block, Address address) const
{
    const Statement &statement = code.statements[address];
    for (CallId call = statement.call; call != noCall && call != block.outerCall;
         call = code.calls[call].caller) {
        if (m_sites[code.calls[call].site] != 0)
            return true;
    }
    return m_sites[statement.site] != 0;
}

} // namespace karakuri::zrf
