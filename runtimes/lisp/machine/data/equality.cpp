#include "runtimes/lisp/machine/data/equality.h"

#include "runtimes/lisp/machine/data/store.h"

#include <cmath>
#include <numeric>

namespace karakuri::lisp {

namespace {

constexpr std::uint64_t mostWork = 20'000'000;

} // namespace

bool areEq(const Store &store, Value a, Value b)
{
    return a == b || (a.isBoxed() && b.isBoxed() && a.isFloat() == b.isFloat() &&
                      store.heap.unbox<std::int64_t>(a) == store.heap.unbox<std::int64_t>(b));
}

Value findEq(const Store &store, Value list, Value item)
{
    return store.findTail(list, [&](Value tail) { return areEq(store, store.car(tail), item); });
}

bool Equality::operator()(Value a, Value b)
{
    if (a.isAtom() || b.isAtom())
        return atomsMatch(a, b);

    const Heap &heap = m_store.heap;
    m_pending.assign(1, {a, b});
    m_classes.clear();
    for (std::uint32_t visited = 0; !m_pending.empty();) {
        auto [x, y] = m_pending.back();
        m_pending.pop_back();
        for (; x != y && x.isPair() && y.isPair(); x = heap[x].car, y = heap[y].car) {
            m_store.spend(1);
            if (++m_work > mostWork)
                throw Fault{"G2", Message::tr("These lists take too long to compare")};
            // More visits than cells means sharing or a circle; from then on none is made twice.
            if (++visited > heap.extent() && !assumeEqual(x, y)) {
                x = y;
                break;
            }
            m_pending.emplace_back(heap[x].cdr, heap[y].cdr);
        }
        if (!atomsMatch(x, y))
            return false;
    }
    return true;
}

bool Equality::atomsMatch(Value a, Value b) const
{
    if (a.isNumber() && b.isNumber() && (a.isFloat() || b.isFloat()))
        return std::abs(m_store.toReal(a) - m_store.toReal(b)) < tolerance;
    return areEq(m_store, a, b);
}

/// Returns false if they were assumed equal already.
bool Equality::assumeEqual(Value a, Value b)
{
    if (m_classes.empty()) {
        m_classes.resize(m_store.heap.extent());
        std::iota(m_classes.begin(), m_classes.end(), 0);
    }
    const std::uint32_t first = representative(a.index());
    const std::uint32_t second = representative(b.index());
    m_classes[first] = second;
    return first != second;
}

std::uint32_t Equality::representative(std::uint32_t cell)
{
    while (m_classes[cell] != cell)
        cell = m_classes[cell] = m_classes[m_classes[cell]];
    return cell;
}

} // namespace karakuri::lisp
