#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// The macro calls within a block that lead to one of its statements, outermost first.
std::vector<CallId> callsAround(const Code &code, const Block &block, Address address);

/// Which rule code the gate stops at or counts. Tracing is slow, so the rest is skipped.
class TraceFilter {
public:
    /// To be called before the others, whenever the gate may have changed.
    void update(const Code &code, const Gate &gate);

    bool isEmpty() const { return m_isEmpty; }
    bool wantsBlock(const Code &code, BlockId id);
    /// Whether a run that does not act would come to any of it. It uses up the registers.
    bool wantsPath(Interpreter &interpreter, Registers &registers) const;

private:
    bool wantsStatement(const Code &code, const Block &block, Address address) const;

    bool m_isEmpty = true;
    std::vector<std::uint8_t> m_sites;         ///< a flag for each
    std::vector<std::optional<bool>> m_blocks; ///< as far as they have been asked about
};

} // namespace karakuri::zrf
