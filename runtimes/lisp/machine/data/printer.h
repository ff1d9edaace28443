#pragma once

#include "runtimes/lisp/machine/data/value.h"

#include <string>

namespace karakuri::lisp {

class Store;

inline constexpr std::size_t longestPrintedValue = 4'000'000;

/// What PRINT writes. "..." stands for a list inside itself, and for whatever lies beyond the
/// limit.
std::string printed(const Store &store, Value value, std::size_t limit = longestPrintedValue);

/// Short enough for a message.
inline std::string abridged(const Store &store, Value value)
{
    return printed(store, value, 60);
}

} // namespace karakuri::lisp
