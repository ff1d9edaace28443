#pragma once

#include <compare>
#include <cstdint>

namespace karakuri::pb {

/// The machine's number: twelve decimal digits and an exponent from -99 to 99.
/// Unconfirmed: the four operations cut off the thirteenth digit of the exact result.
class Decimal {
public:
    static constexpr int precision = 12;
    static constexpr int largestExponent = 99;

    Decimal() = default;
    explicit Decimal(int whole) : Decimal(scaled(whole, 0)) {}

    /// digits × 10^power, cut to twelve digits. What is too small becomes 0.
    static Decimal scaled(std::int64_t digits, int power);
    static Decimal nearest(long double value);
    static Decimal pi() { return {314'159'265'359, 0}; }

    /// All twelve, with the sign. The first is 0 only in zero.
    std::int64_t digits() const { return m_digits; }
    /// The power of ten of the first digit.
    int exponent() const { return m_exponent; }

    int sign() const { return static_cast<int>(m_digits > 0) - static_cast<int>(m_digits < 0); }
    bool isZero() const { return m_digits == 0; }
    /// Whether the machine would refuse it with ERR3.
    bool overflows() const { return m_exponent > largestExponent; }

    /// Cuts off the fraction, and stays within a billion either way.
    int toInt() const;
    long double toReal() const;

    Decimal abs() const { return m_digits < 0 ? -*this : *this; }
    Decimal whole() const;
    Decimal floor() const;
    Decimal fraction() const { return *this - whole(); }
    /// The nearest multiple of 10^power, halves going away from zero.
    Decimal roundedTo(int power) const;

    Decimal operator-() const { return {-m_digits, m_exponent}; }
    friend Decimal operator+(Decimal a, Decimal b);
    friend Decimal operator-(Decimal a, Decimal b) { return a + -b; }
    friend Decimal operator*(Decimal a, Decimal b);
    /// The divisor must not be zero.
    friend Decimal operator/(Decimal a, Decimal b);

    bool operator==(const Decimal &) const = default;
    std::strong_ordering operator<=>(const Decimal &other) const;

private:
    Decimal(std::int64_t digits, int exponent) : m_digits(digits), m_exponent(exponent) {}

    int lastPower() const { return m_exponent - (precision - 1); }

    std::int64_t m_digits = 0;
    int m_exponent = 0;
};

} // namespace karakuri::pb
