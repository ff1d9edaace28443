#pragma once

#include "runtimes/lisp/machine/store.h"

#include <utility>

namespace karakuri::lisp {

/// Puts a new pair at the front of an association list, and gives that pair.
inline Value bind(Heap &heap, Value &environment, Value symbol, Value value)
{
    const Value binding = heap.pair(symbol, value);
    environment = heap.pair(binding, environment);
    return binding;
}

/// Binds each symbol to its value, the first foremost, and leaves its pair in the value's place.
/// Gives the longer list.
inline Value bindAll(Heap &heap, Value environment, std::span<const Value> symbols, Value *values)
{
    std::size_t left = symbols.size();
    if (!heap.hasRow(2 * left)) [[unlikely]] {
        while (left-- > 0)
            values[left] = bind(heap, environment, symbols[left], values[left]);
        return environment;
    }
    std::uint32_t index = heap.takeRow(2 * left);
    for (Heap::Cell *cell = &heap[Value::pair(index)]; left-- > 0; cell += 2, index += 2) {
        cell[0] = {symbols[left], std::exchange(values[left], Value::pair(index))};
        cell[1] = {Value::pair(index), std::exchange(environment, Value::pair(index + 1))};
    }
    return environment;
}

/// Searches association lists. It remembers long searches, since otherwise a recursion that reads
/// a free variable at each level would take time in the square of its depth.
class BindingFinder {
public:
    BindingFinder() = default;
    /// What it remembers is not worth a snapshot's while.
    BindingFinder(const BindingFinder &) {}
    BindingFinder &operator=(const BindingFinder &) = delete;

    /// The newest pair for the symbol, or `none`. The list may be of any shape.
    Value find(const Store &store, Value symbol, Value environment);

private:
    Value findFar(const Store &store, Value symbol, Value environment);

    std::unordered_map<std::uint64_t, Value> m_found; ///< by the tail searched from, and the symbol
    std::uint64_t m_revision = 0;
};

} // namespace karakuri::lisp
