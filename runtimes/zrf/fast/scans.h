#pragma once

#include "runtimes/zrf/engine/registers.h"
#include "runtimes/zrf/fast/hash_index.h"
#include "runtimes/zrf/fast/routine.h"

#include <deque>

namespace karakuri::zrf {

class Runner;

/// Plain ZRF has no memory, so rules often search the whole board afresh in every block: a loop
/// that sets out from a named cell, and only steps, tests, sets flags and records effects. Such a
/// scan does the same for every piece and every copy of its macro, so it is run once for each
/// position, and a plan only asks how it came out.
class Scans {
public:
    using LoopId = std::uint32_t;
    using Id = std::uint32_t;
    using Flags = decltype(Registers::flags);

    struct Result {
        Label ending = loopEnds;
        Cell cursor = noCell;
        Flags flags;
        std::vector<Effect> effects;
        std::uint64_t hash = 0; ///< of all the above
    };

    /// The loop that begins at the address, if it is a scan. Its copies have the same id.
    std::optional<LoopId> loopAt(const Code &code, Address address);
    /// The scan that the registers begin, at that loop.
    Id scanOf(const Code &code, LoopId loop, const Registers &registers);
    /// On the runner's position. It lasts until the scan is next asked about.
    const Result &resultOf(Id id, Runner &runner);
    /// Leaves the registers, which are about to begin the scan, as running it would.
    void skip(Id id, const Result &result, Registers &registers) const;

private:
    struct Loop {
        std::uint64_t hash = 0;
        Flags flags; ///< all that it reads or sets
        bool supposesPiece = false;
        Routine routine;
    };

    struct Scan {
        const Loop *loop = nullptr;
        Registers start;
        std::optional<std::uint64_t> situation; ///< of the result
        Result result;
    };

    static std::optional<Loop> examine(const Code &code, Address head);
    static bool admit(const Expression &expression, Loop &loop);
    static Result run(const Scan &scan, Runner &runner);

    HashIndex m_loopNumbers; ///< ids, from 1
    std::deque<Loop> m_loops;
    HashIndex m_scanNumbers; ///< likewise
    std::deque<Scan> m_scans;
};

} // namespace karakuri::zrf
