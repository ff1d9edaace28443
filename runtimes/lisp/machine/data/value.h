#pragma once

#include <cstdint>

namespace karakuri::lisp {

/// Any LISP object, in 32 bits: a small integer, or an index into the heap or the symbol table.
/// With no pointers in it, a heap can be copied for a snapshot just as it lies.
class Value {
public:
    /// Leaves it unset, so that making room in the heap touches no memory.
    Value() = default;

    static constexpr Value symbol(std::uint32_t index) { return {index, symbolTag}; }
    static constexpr Value pair(std::uint32_t cell) { return {cell, pairTag}; }
    static constexpr Value bigInteger(std::uint32_t cell) { return {cell, bigIntegerTag}; }
    static constexpr Value real(std::uint32_t cell) { return {cell, floatTag}; }
    static constexpr bool fitsSmall(std::int64_t number)
    {
        return number >= -(1 << 30) && number < 1 << 30;
    }
    static constexpr Value small(std::int64_t number)
    {
        return Value(static_cast<std::uint32_t>(number) << 1U | 1U);
    }

    constexpr bool isSymbol() const { return tag() == symbolTag; }
    constexpr bool isPair() const { return tag() == pairTag; }
    constexpr bool isAtom() const { return !isPair(); }
    constexpr bool isSmall() const { return (m_bits & 1U) != 0; }
    constexpr bool isFloat() const { return tag() == floatTag; }
    /// A number that takes up a cell.
    constexpr bool isBoxed() const { return tag() == bigIntegerTag || isFloat(); }
    constexpr bool isInteger() const { return isSmall() || tag() == bigIntegerTag; }
    constexpr bool isNumber() const { return !isSymbol() && !isPair(); }

    constexpr std::uint32_t index() const { return m_bits >> tagBits; }
    constexpr std::int64_t toSmall() const { return static_cast<std::int32_t>(m_bits) >> 1; }
    /// Of a pair: the one that lies so many cells further on.
    constexpr Value after(std::uint32_t cells) const { return Value(m_bits + (cells << tagBits)); }
    constexpr std::uint32_t bits() const { return m_bits; }

    constexpr bool operator==(const Value &) const = default;

private:
    static constexpr std::uint32_t tagBits = 3;
    static constexpr std::uint32_t symbolTag = 0;
    static constexpr std::uint32_t pairTag = 2;
    static constexpr std::uint32_t bigIntegerTag = 4;
    static constexpr std::uint32_t floatTag = 6;

    constexpr explicit Value(std::uint32_t bits) : m_bits(bits) {}
    constexpr Value(std::uint32_t index, std::uint32_t tag) : m_bits(index << tagBits | tag) {}
    constexpr std::uint32_t tag() const { return m_bits & ((1U << tagBits) - 1); }

    std::uint32_t m_bits;
};

inline constexpr Value nil = Value::symbol(0);
/// The lack of an object, which no program ever sees.
inline constexpr Value none = Value::symbol(0x1FFF'FFFF);

constexpr Value truth(bool holds)
{
    return Value::symbol(holds ? 1 : 0);
}

} // namespace karakuri::lisp
