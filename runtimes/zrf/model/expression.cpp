#include "runtimes/zrf/model/expression.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

std::optional<std::int64_t> calculateWidely(Operator operation, std::int64_t a, std::int64_t b)
{
    using enum Operator;
    if ((operation == Divide || operation == Remainder) && b == 0)
        return std::nullopt;
    const auto remainder = [&] { return (a % b + b) % b; };
    switch (operation) {
    case Add: return a + b;
    case Subtract: return a - b;
    case Multiply: return a * b;
    case Divide: return (a - remainder()) / b;
    case Remainder: return remainder();
    case Minimum: return std::min(a, b);
    case Maximum: return std::max(a, b);
    case Equal: return a == b;
    case Less: return a < b;
    case LessOrEqual: return a <= b;
    case Greater: return a > b;
    case GreaterOrEqual: return a >= b;
    }
    return std::nullopt;
}

} // namespace

std::optional<Number> calculate(Operator operation, Number left, Number right)
{
    const std::optional<std::int64_t> result = calculateWidely(operation, left, right);
    if (!result || !std::in_range<Number>(*result))
        return std::nullopt;
    return static_cast<Number>(*result);
}

} // namespace karakuri::zrf
