#pragma once

#include "runtimes/lisp/machine/data/store.h"

#include <utility>

namespace karakuri::lisp {

/// Puts a new pair at the front of an association list, and gives that pair.
inline Value bind(Heap &heap, Value &environment, Value symbol, Value value)
{
    const Value binding = heap.pair(symbol, value);
    environment = heap.pair(binding, environment);
    return binding;
}

/// Binds each symbol to its value, and replaces the value with the pair that now holds it.
/// Gives the longer list, which starts with the first symbol.
inline Value bindAll(Heap &heap, Value environment, std::span<const Value> symbols, Value *values)
{
    std::size_t left = symbols.size();
    if (!heap.hasContiguous(2 * left)) [[unlikely]] {
        while (left-- > 0)
            values[left] = bind(heap, environment, symbols[left], values[left]);
        return environment;
    }
    // In this order, compilers do not gather the four halves into a vector, which is slower.
    Value binding = Value::pair(heap.takeContiguous(2 * left));
#pragma GCC unroll 4
    for (Heap::Cell *cell = &heap[binding]; left-- > 0; cell += 2, binding = binding.after(2)) {
        cell[1].cdr = std::exchange(environment, binding.after(1));
        cell[0].car = symbols[left];
        cell[1].car = binding;
        cell[0].cdr = std::exchange(values[left], binding);
    }
    return environment;
}

/// Searches association lists. It remembers long searches, since otherwise a recursion that reads
/// a free variable at each level would take time in the square of its depth.
class BindingFinder {
public:
    BindingFinder() = default;
    /// A copy starts with an empty cache, which keeps snapshots small.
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
