#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/machine/equality.h"
#include "runtimes/lisp/machine/store.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace karakuri::lisp {

namespace {

using Integer = std::int64_t;
constexpr Integer least = std::numeric_limits<Integer>::min();
constexpr Integer most = std::numeric_limits<Integer>::max();

void checkRange(bool fits)
{
    if (!fits)
        throw Fault{"G1", Message::tr("The result is too large")};
}

void checkDivisor(bool isZero)
{
    if (isZero)
        throw Fault{"G1", Message::tr("Division by zero")};
}

// Each operation is defined for two integers and for two floats.

struct Add {
    double operator()(double a, double b) const { return a + b; }
    Integer operator()(Integer a, Integer b) const
    {
        checkRange(b > 0 ? a <= most - b : a >= least - b);
        return a + b;
    }
};

struct Subtract {
    double operator()(double a, double b) const { return a - b; }
    Integer operator()(Integer a, Integer b) const
    {
        checkRange(b < 0 ? a <= most + b : a >= least + b);
        return a - b;
    }
};

struct Multiply {
    double operator()(double a, double b) const { return a * b; }
    Integer operator()(Integer a, Integer b) const
    {
        const auto wrapped =
            static_cast<Integer>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
        checkRange(a == 0 || (a == -1 ? b != least : wrapped / a == b));
        return wrapped;
    }
};

struct Quotient {
    template <typename Number>
    Number operator()(Number a, Number b) const
    {
        checkDivisor(b == 0);
        return b == -1 ? Subtract()(Number{0}, a) : a / b;
    }
};

struct Remainder {
    double operator()(double a, double b) const
    {
        checkDivisor(b == 0);
        return std::fmod(a, b);
    }
    Integer operator()(Integer a, Integer b) const
    {
        checkDivisor(b == 0);
        return b == -1 ? 0 : a % b;
    }
};

struct Power {
    double operator()(double base, double exponent) const { return std::pow(base, exponent); }
    Integer operator()(Integer base, Integer exponent) const
    {
        checkDivisor(base == 0 && exponent < 0);
        if (exponent < 0 && base != 1 && base != -1)
            return 0;
        Integer result = 1;
        while (exponent != 0) {
            if (exponent % 2 != 0)
                result = Multiply()(result, base);
            exponent /= 2;
            if (exponent != 0)
                base = Multiply()(base, base);
        }
        return result;
    }
};

/// One float makes the result a float.
Value combine(Store &store, std::span<const Value> numbers, auto operation)
{
    if (std::all_of(numbers.begin(), numbers.end(),
                    [](Value number) { return number.isInteger(); })) {
        Integer result = store.toInteger(numbers.front());
        for (const Value number : numbers.subspan(1))
            result = operation(result, store.toInteger(number));
        return store.integer(result);
    }
    double result = store.toReal(numbers.front());
    for (const Value number : numbers.subspan(1))
        result = operation(result, store.toReal(number));
    return store.real(result);
}

template <typename Operation, int identity = 0>
Value fold(const Call &call)
{
    return call.arguments.empty() ? Value::small(identity)
                                  : combine(call.store, call.arguments, Operation());
}

template <typename Operation, int identity>
Value foldBits(const Call &call)
{
    Integer result = identity;
    for (const Value number : call.arguments)
        result = Operation()(result, call.store.toInteger(number));
    return call.store.integer(result);
}

template <int amount>
Value add(const Call &call)
{
    return combine(call.store, std::array{call[0], Value::small(amount)}, Add());
}

Value isLess(const Store &store, Value a, Value b)
{
    if (a.isInteger() && b.isInteger())
        return truth(store.toInteger(a) < store.toInteger(b));
    return truth(store.toReal(a) < store.toReal(b));
}

template <int target>
Value isNear(const Call &call)
{
    return truth(std::abs(call.store.toReal(call[0]) - target) < tolerance);
}

template <bool wanted>
Value hasFloatness(const Call &call)
{
    call.store.toReal(call[0]);
    return truth(call[0].isFloat() == wanted);
}

Value minus(const Call &call)
{
    return combine(call.store, std::array{Value::small(0), call[0]}, Subtract());
}

Value divide(const Call &call)
{
    return call.store.list({fold<Quotient>(call), fold<Remainder>(call)});
}

Value recip(const Call &call)
{
    return call[0].isInteger() ? Value::small(0)
                               : call.store.real(Quotient()(1.0, call.store.toReal(call[0])));
}

Value expt(const Call &call)
{
    if (call[1].isFloat() && call.store.toReal(call[0]) < 0)
        throw Fault{"I2", Message::tr("A negative number has no floating power")};
    return fold<Power>(call);
}

Value leftShift(const Call &call)
{
    Integer number = call.store.toInteger(call[0]);
    Integer places = call.store.toInteger(call[1]);
    for (; places > 0 && number != 0; --places)
        number = Add()(number, number);
    for (; places < 0 && number != 0; ++places)
        number /= 2;
    return call.store.integer(number);
}

} // namespace

std::vector<Builtin> numberBuiltins()
{
    using Larger = decltype([](auto a, auto b) { return std::max(a, b); });
    using Smaller = decltype([](auto a, auto b) { return std::min(a, b); });
    return {
        {"PLUS", "...", Message::tr("The sum"), fold<Add>},
        {"TIMES", "...", Message::tr("The product"), fold<Multiply, 1>},
        {"DIFFERENCE", "x;y", Message::tr("x minus y"), fold<Subtract>},
        {"MINUS", "x", Message::tr("x with the other sign"), minus},
        {"ADD1", "x", Message::tr("x plus 1"), add<1>},
        {"SUB1", "x", Message::tr("x minus 1"), add<-1>},
        {"QUOTIENT", "x;y", Message::tr("x divided by y; for integers, truncated towards zero"),
         fold<Quotient>},
        {"REMAINDER", "x;y",
         Message::tr("What is left of x after dividing by y, with the sign of x"), fold<Remainder>},
        {"DIVIDE", "x;y", Message::tr("The list of the quotient and the remainder"), divide},
        {"MAX", "x;...", Message::tr("The largest argument"), fold<Larger>},
        {"MIN", "x;...", Message::tr("The smallest argument"), fold<Smaller>},
        {"RECIP", "x", Message::tr("1 divided by x; 0 for any integer"), recip},
        {"EXPT", "x;y", Message::tr("x to the power y"), expt},
        {"LESSP", "x;y", Message::tr("Whether x is less than y"),
         [](const Call &call) { return isLess(call.store, call[0], call[1]); }},
        {"GREATERP", "x;y", Message::tr("Whether x is greater than y"),
         [](const Call &call) { return isLess(call.store, call[1], call[0]); }},
        {"MINUSP", "x", Message::tr("Whether x is negative"),
         [](const Call &call) { return isLess(call.store, call[0], Value::small(0)); }},
        {"ZEROP", "x", Message::tr("Whether x is 0"), isNear<0>},
        {"ONEP", "x", Message::tr("Whether x is 1"), isNear<1>},
        {"NUMBERP", "x", Message::tr("Whether x is a number"),
         [](const Call &call) { return truth(call[0].isNumber()); }},
        {"FIXP", "x", Message::tr("Whether the number x is an integer"), hasFloatness<false>},
        {"FLOATP", "x", Message::tr("Whether the number x is floating"), hasFloatness<true>},
        {"LOGAND", "...", Message::tr("The bits that all the integers have"),
         foldBits<std::bit_and<>, -1>},
        {"LOGOR", "...", Message::tr("The bits that any of the integers has"),
         foldBits<std::bit_or<>, 0>},
        {"LOGXOR", "...", Message::tr("The bits that an odd number of the integers have"),
         foldBits<std::bit_xor<>, 0>},
        {"LEFTSHIFT", "x;n", Message::tr("x times 2 to the power n, truncated"), leftShift},
    };
}

} // namespace karakuri::lisp
