#pragma once

#include "runtimes/zrf/engine/registers.h"
#include "runtimes/zrf/fast/bytecode.h"
#include "runtimes/zrf/fast/key_index.h"

#include <deque>

namespace karakuri::zrf {

class BytecodeRunner;

/// Plain ZRF has no variables, so rules often search the whole board again in every block. A scan
/// is such a loop: it sets out from a named cell, and only steps, tests, sets flags and records
/// effects. It does the same for every piece and every copy of its macro, so it is run once for
/// each position, and a graph only asks how it came out.
class ScanCache {
public:
    using LoopId = std::uint32_t;
    using Id = std::uint32_t;
    using Flags = decltype(Registers::flags);

    struct Result {
        Label ending = loopEnds;
        Cell cursor = noCell;
        Flags flags;
        std::vector<Effect> effects;
        std::uint64_t hash = 0; ///< of the other members
    };

    /// The loop that begins at the address, if it is a scan. Its copies have the same id.
    std::optional<LoopId> loopAt(const Code &code, Address address);
    /// The scan that the registers begin, at that loop.
    Id scanOf(const Code &code, LoopId loop, const Registers &registers);
    /// On the runner's position. It lasts until the scan is next asked about.
    const Result &resultOf(Id id, BytecodeRunner &runner);
    /// Leaves the registers, which are about to begin the scan, as running it would.
    void skip(Id id, const Result &result, Registers &registers) const;

private:
    struct Loop {
        Flags flags;                ///< all that it reads or sets
        bool supposesPiece = false; ///< attacked? and defended? depend on the block's type
        Bytecode bytecode;
    };

    struct Scan {
        const Loop *loop = nullptr;
        Registers start;
        std::optional<std::uint64_t> stateHash; ///< of the position that gave the result
        Result result;
    };

    std::optional<Loop> examine(const Code &code, Address head);
    bool admit(const Expression &expression, Loop &loop);
    static Result run(const Scan &scan, BytecodeRunner &runner);

    KeyIndex m_loopNumbers; ///< ids, from 1
    std::deque<Loop> m_loops;
    KeyIndex m_scanNumbers; ///< ids, from 1
    std::deque<Scan> m_scans;
    Key m_key; ///< the latest, kept for its storage
};

} // namespace karakuri::zrf
