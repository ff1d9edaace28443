#include "runtimes/pb/syntax/numerals.h"

#include <algorithm>
#include <cstdlib>

namespace karakuri::pb {

namespace {

constexpr int shownDigits = 10;
constexpr int shownDigitsWithExponent = 8;
/// Unconfirmed: anything below 0.001 is shown with an exponent.
constexpr int smallestPlainExponent = -3;

Codes digitsOf(std::int64_t magnitude, int leastCount = 1)
{
    Codes text;
    for (; magnitude > 0 || std::ssize(text) < leastCount; magnitude /= 10)
        text.insert(text.begin(), digit(static_cast<int>(magnitude % 10)));
    return text;
}

/// Without trailing zeros, and so empty for zero.
Codes significantDigits(Decimal value)
{
    Codes text = digitsOf(std::abs(value.digits()));
    text.erase(text.find_last_not_of(code::Zero) + 1);
    return text;
}

Codes signOf(Decimal value)
{
    return Codes(value.sign() < 0 ? 1 : 0, code::Minus);
}

Codes exponentPart(int exponent, int leastDigits)
{
    return Codes(1, exponent < 0 ? code::NegativeExponent : code::Exponent) +
           digitsOf(std::abs(exponent), leastDigits);
}

/// Puts the point after the digit of power 0, padding with zeros on either side.
Codes withPoint(Codes digits, int exponent, int leastDecimals)
{
    digits.insert(0, std::max(0, -exponent), code::Zero);
    const int wholeDigits = std::max(0, exponent) + 1;
    digits.resize(std::max<std::size_t>(digits.size(), wholeDigits + leastDecimals), code::Zero);
    if (std::ssize(digits) > wholeDigits)
        digits.insert(wholeDigits, 1, code::Point);
    return digits;
}

Codes plain(Decimal value, int leastDecimals = 0)
{
    return signOf(value) + withPoint(significantDigits(value), value.exponent(), leastDecimals);
}

Codes scientific(Decimal value, int digits, int leastDecimals = 0)
{
    Decimal rounded = value.roundedTo(value.exponent() + 1 - digits);
    // The display has no room for a third digit of exponent.
    if (rounded.overflows())
        rounded = rounded - Decimal::scaled(value.sign(), value.exponent() + 1 - digits);
    return signOf(value) + withPoint(significantDigits(rounded), 0, leastDecimals) +
           exponentPart(rounded.exponent(), 2);
}

} // namespace

std::optional<Numeral> readNumeral(CodeView text)
{
    constexpr std::int64_t full = 100'000'000'000;
    std::int64_t digits = 0;
    int power = 0;
    bool hasPoint = false;
    std::size_t at = 0;
    for (; at < text.size() && (isDigit(text[at]) || (text[at] == code::Point && !hasPoint));
         ++at) {
        if (text[at] == code::Point) {
            hasPoint = true;
        } else if (digits < full) {
            digits = digits * 10 + (text[at] - code::Zero);
            power -= hasPoint ? 1 : 0;
        } else if (!hasPoint) {
            ++power;
        }
    }
    if (hasPoint && at == 1)
        return std::nullopt;

    const bool hasExponent = at + 1 < text.size() && isDigit(text[at + 1]) &&
                             (text[at] == code::Exponent || text[at] == code::NegativeExponent);
    if (!hasExponent)
        return at == 0 ? std::nullopt : std::optional(Numeral{Decimal::scaled(digits, power), at});

    constexpr int beyondAnyRange = 10'000;
    const int direction = text[at] == code::Exponent ? 1 : -1;
    digits = at == 0 ? 1 : digits;
    int exponent = 0;
    for (++at; at < text.size() && isDigit(text[at]); ++at)
        exponent = std::min(exponent * 10 + (text[at] - code::Zero), beyondAnyRange);
    return Numeral{Decimal::scaled(digits, power + direction * exponent), at};
}

std::optional<Numeral> readSignedNumeral(CodeView text)
{
    std::size_t start = std::min(text.find_first_not_of(code::Space), text.size());
    const bool isNegative = text.substr(start).starts_with(code::Minus);
    if (isNegative || text.substr(start).starts_with(code::Plus))
        ++start;
    const std::optional<Numeral> numeral = readNumeral(text.substr(start));
    if (!numeral)
        return std::nullopt;
    return Numeral{isNegative ? -numeral->value : numeral->value, start + numeral->length};
}

Codes displayed(Decimal value, NumberFormat format)
{
    const bool isNegative = value.sign() < 0;
    if (format.style == NumberFormat::Style::Scientific) {
        const int digits = format.digits == 0 ? shownDigitsWithExponent : format.digits;
        return scientific(value, digits, digits - 1);
    }

    const bool isFixed = format.style == NumberFormat::Style::Fixed;
    int lastPower = value.exponent() + 1 - shownDigits;
    if (isFixed)
        lastPower = std::max(lastPower, -format.digits);
    else if (isNegative) // Unconfirmed: the sign costs a value below 1 its tenth decimal.
        lastPower = std::max(lastPower, 1 - shownDigits);

    const Decimal rounded = value.roundedTo(lastPower);
    if (rounded.exponent() >= shownDigits || (!isFixed && value.exponent() < smallestPlainExponent))
        return scientific(value, shownDigitsWithExponent - (isNegative ? 1 : 0));
    return plain(rounded, isFixed ? std::max(0, -lastPower) : 0);
}

Codes inFull(Decimal value)
{
    const bool isPlain =
        value.exponent() < Decimal::precision && value.exponent() >= smallestPlainExponent;
    return isPlain ? plain(value) : scientific(value, Decimal::precision);
}

Codes shortestNumeral(Decimal value)
{
    if (value.isZero())
        return {code::Zero};
    Codes withoutExponent = plain(value);
    if (value.exponent() < 0)
        withoutExponent.erase(0, 1);
    const Codes digits = significantDigits(value);
    const int power = value.exponent() + 1 - static_cast<int>(digits.size());
    const Codes withExponent = digits + exponentPart(power, 1);
    const bool isShorter =
        withExponent.size() < withoutExponent.size() && power >= -Decimal::largestExponent;
    return isShorter ? withExponent : withoutExponent;
}

} // namespace karakuri::pb
