#include "runtimes/pb/syntax/decimal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

namespace karakuri::pb {

namespace {

constexpr auto powersOfTen = [] {
    std::array<std::int64_t, 19> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i)
        powers[i] = powers[i - 1] * 10;
    return powers;
}();

/// Twelve digits and these six more still fit in 64 bits.
constexpr int guardDigits = 6;
constexpr std::int64_t guard = powersOfTen[guardDigits];

int countDigits(std::int64_t magnitude)
{
    // 1233/4096 is log10(2), so this is the count or one less.
    const int estimate =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(magnitude))) * 1233 >> 12;
    return magnitude < powersOfTen[estimate] ? estimate : estimate + 1;
}

long double timesPowerOfTen(long double value, int power)
{
    // Negative powers of ten are inexact in binary, so those divide.
    const auto size = static_cast<std::size_t>(std::abs(power));
    const long double factor = size < powersOfTen.size()
                                   ? static_cast<long double>(powersOfTen[size])
                                   : std::pow(10.0L, static_cast<long double>(size));
    return power < 0 ? value / factor : value * factor;
}

} // namespace

Decimal Decimal::scaled(std::int64_t digits, int power)
{
    if (digits == 0)
        return {};
    const int count = countDigits(std::abs(digits));
    const int exponent = power + count - 1;
    if (exponent < -largestExponent)
        return {};
    return {count > precision ? digits / powersOfTen[count - precision]
                              : digits * powersOfTen[precision - count],
            exponent};
}

Decimal Decimal::nearest(long double value)
{
    const long double magnitude = std::fabs(value);
    if (magnitude < 1e-101L)
        return {};
    if (!(magnitude < 1e101L))
        return scaled(1, largestExponent + 1);
    const int power = static_cast<int>(std::floor(std::log10(magnitude))) - (precision - 1);
    return scaled(std::llround(timesPowerOfTen(value, -power)), power);
}

int Decimal::toInt() const
{
    constexpr int limitPower = 9;
    if (m_exponent < 0)
        return 0;
    return static_cast<int>(m_exponent >= limitPower ? sign() * powersOfTen[limitPower]
                                                     : m_digits / powersOfTen[-lastPower()]);
}

long double Decimal::toReal() const
{
    return timesPowerOfTen(static_cast<long double>(m_digits), lastPower());
}

Decimal Decimal::whole() const
{
    if (m_exponent < 0)
        return {};
    if (lastPower() >= 0)
        return *this;
    return {m_digits - m_digits % powersOfTen[-lastPower()], m_exponent};
}

Decimal Decimal::floor() const
{
    const Decimal cut = whole();
    return cut > *this ? cut - Decimal(1) : cut;
}

Decimal Decimal::roundedTo(int power) const
{
    const int dropped = power - lastPower();
    if (dropped <= 0)
        return *this;
    if (dropped > precision)
        return {};
    const std::int64_t unit = powersOfTen[dropped];
    return scaled((m_digits + sign() * (unit / 2)) / unit, power);
}

Decimal operator+(Decimal a, Decimal b)
{
    if (a.isZero() || b.isZero())
        return a.isZero() ? b : a;
    if (a.m_exponent < b.m_exponent)
        std::swap(a, b);

    const int shift = a.m_exponent - b.m_exponent;
    if (shift <= guardDigits)
        return Decimal::scaled(a.m_digits * powersOfTen[shift] + b.m_digits, b.lastPower());

    const std::int64_t unit = powersOfTen[std::min(shift - guardDigits, Decimal::precision)];
    std::int64_t smaller = b.m_digits / unit;
    // Digits that were shifted out still borrow from those that stay.
    if (a.sign() != b.sign() && b.m_digits % unit != 0)
        smaller += b.sign();
    return Decimal::scaled(a.m_digits * guard + smaller, a.lastPower() - guardDigits);
}

Decimal operator*(Decimal a, Decimal b)
{
    const std::int64_t high = a.m_digits * (b.m_digits / guard);
    const std::int64_t low = a.m_digits * (b.m_digits % guard);
    return Decimal::scaled(high + low / guard, a.lastPower() + b.lastPower() + guardDigits);
}

Decimal operator/(Decimal a, Decimal b)
{
    const std::int64_t high = a.m_digits * guard / b.m_digits;
    const std::int64_t low = a.m_digits * guard % b.m_digits * guard / b.m_digits;
    return Decimal::scaled(high * guard + low, a.m_exponent - b.m_exponent - 2 * guardDigits);
}

std::strong_ordering Decimal::operator<=>(const Decimal &other) const
{
    if (sign() != other.sign() || m_exponent == other.m_exponent)
        return m_digits <=> other.m_digits;
    return sign() * m_exponent <=> sign() * other.m_exponent;
}

} // namespace karakuri::pb
