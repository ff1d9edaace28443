#pragma once

#include <atomic>
#include <cstdint>

namespace karakuri::zrf {

/// How much rule code one request may run, such as playing a move and listing the replies.
struct Allowance {
    static constexpr std::int64_t usualStatements = 500'000'000;

    std::int64_t statements = usualStatements;
    const std::atomic<bool> *cancelled = nullptr;
};

} // namespace karakuri::zrf
