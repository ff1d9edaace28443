#include "runtimes/lisp/machine/data/bindings.h"

namespace karakuri::lisp {

namespace {

/// A search this short is quicker than remembering it; a longer one leaves a note this often.
constexpr std::uint32_t shortSearch = 32;

bool binds(const Heap &heap, Value entry, Value symbol)
{
    return entry.isPair() && heap[entry].car == symbol;
}

} // namespace

Value BindingFinder::find(const Store &store, Value symbol, Value environment)
{
    const Heap &heap = store.heap;
    for (std::uint32_t links = 0; environment.isPair(); environment = heap[environment].cdr) {
        if (binds(heap, heap[environment].car, symbol))
            return heap[environment].car;
        if (++links == shortSearch)
            return findFar(store, symbol, environment);
    }
    return none;
}

Value BindingFinder::findFar(const Store &store, Value symbol, Value environment)
{
    if (m_revision != store.revision() && !m_found.empty())
        m_found = decltype(m_found)();
    m_revision = store.revision();

    const Heap &heap = store.heap;
    std::vector<std::uint64_t> notes;
    Value binding = none;
    for (std::uint32_t links = 1; environment.isPair() && links <= heap.extent(); ++links) {
        const std::uint64_t key = std::uint64_t{environment.bits()} << 32U | symbol.bits();
        if (binds(heap, heap[environment].car, symbol)) {
            binding = heap[environment].car;
            break;
        }
        if (const auto known = m_found.find(key); known != m_found.end()) {
            binding = known->second;
            break;
        }
        if (links % shortSearch == 0)
            notes.push_back(key);
        environment = heap[environment].cdr;
    }
    for (const std::uint64_t key : notes)
        m_found.emplace(key, binding);
    return binding;
}

} // namespace karakuri::lisp
