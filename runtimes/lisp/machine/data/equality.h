#pragma once

#include "runtimes/lisp/machine/data/value.h"

#include <utility>
#include <vector>

namespace karakuri::lisp {

class Store;

/// How near two numbers must be to count as equal, unless both are integers.
inline constexpr double tolerance = 3e-6;

bool areEq(const Store &store, Value a, Value b);
/// The first tail of the list whose CAR is EQ to the item, or NIL.
Value findEq(const Store &store, Value list, Value item);

/// EQUAL, for all the comparisons of one call of a built-in function.
/// It ends on circular lists, and throws G2 rather than work for long.
class Equality {
public:
    explicit Equality(const Store &store) : m_store(store) {}

    bool operator()(Value a, Value b);

private:
    bool atomsMatch(Value a, Value b) const;
    bool assumeEqual(Value a, Value b);
    std::uint32_t representative(std::uint32_t cell);

    const Store &m_store;
    std::vector<std::pair<Value, Value>> m_pending;
    std::vector<std::uint32_t> m_classes; ///< of pairs taken to be equal, as a union-find forest
    std::uint64_t m_work = 0;
};

} // namespace karakuri::lisp
