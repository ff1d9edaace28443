#pragma once

#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/fast/fast_path.h"

namespace karakuri::zrf {

/// An engine on the fast path, which shares what it learns with later engines of the same rules.
class FastEngine : public Engine {
public:
    FastEngine(const Rules &rules, Position position, const Allowance &allowance = {},
               std::vector<std::uint64_t> turnHashes = {})
        : Engine(rules, std::move(position), allowance, std::move(turnHashes))
    {
        useFastPath(interpreter(), *rules.code->caches);
    }
};

} // namespace karakuri::zrf
