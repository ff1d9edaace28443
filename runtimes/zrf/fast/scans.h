#pragma once

#include "runtimes/zrf/engine/registers.h"
#include "runtimes/zrf/fast/hash_index.h"

#include <deque>
#include <unordered_map>

namespace karakuri::zrf {

class Interpreter;

/// Plain ZRF has no memory, so rules often search the whole board afresh in every block: a loop
/// that sets out from a named cell, and only steps, tests, sets flags and records effects. Such a
/// scan does the same for every piece and every copy of its macro, so it is run once for each
/// position, and a plan only asks how it came out.
class Scans {
public:
    using Id = std::uint32_t;
    using Flags = decltype(Registers::flags);

    struct Result {
        enum class Ending : std::uint8_t { GoesOn, FailsBlock, IsTooLong };

        Ending ending = Ending::GoesOn;
        Cell cursor = noCell;
        Flags flags;
        std::vector<Effect> effects;
        std::uint64_t hash = 0; ///< of all the above
    };

    /// The scan that the registers are about to begin, if they are.
    std::optional<Id> begunBy(const Code &code, const Registers &registers);
    /// On the interpreter's position. It lasts until the scan is next asked about.
    const Result &resultOf(Id id, Interpreter &interpreter);
    /// Leaves the registers, which are about to begin the scan, as running it would.
    void skip(Id id, const Result &result, Registers &registers) const;

private:
    struct Loop {
        Address length = 0; ///< 0 if it is no scan
        std::uint64_t hash = 0;
        Flags flags; ///< all that it reads or sets
        bool supposesPiece = false;
    };

    struct Scan {
        Loop loop;
        Registers start;
        std::optional<std::uint64_t> situation; ///< of the result
        Result result;
    };

    static Loop examine(const Code &code, Address head);
    static bool admit(const Expression &expression, Loop &loop);
    static Result run(const Scan &scan, Interpreter &interpreter);

    std::unordered_map<Address, Loop> m_loops;
    HashIndex m_numbers; ///< ids, from 1
    std::deque<Scan> m_scans;
};

} // namespace karakuri::zrf
