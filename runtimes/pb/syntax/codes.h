#pragma once

#include <string>
#include <string_view>

namespace karakuri::pb {

/// One stored byte, and so one step: a character or a keyword. The code is not ASCII.
using Code = char8_t;
using Codes = std::u8string;
using CodeView = std::u8string_view;

enum class Version { One = 1, Two };

namespace code {

// clang-format off
enum : Code {
    Space = 0x00, Plus, Minus, Times, Divide, Power, Exclamation, Quote,
    Hash, Dollar, Greater, GreaterOrEqual, Equal, LessOrEqual, Less, NotEqual,
    Zero = 0x10, Point = 0x1A, Pi, Close, Open, NegativeExponent, Exponent,
    A = 0x20, SmallA = 0x40, Question = 0x5C, Comma, Semicolon, Colon,
    None = 0x7F,

    Sin = 0x80, Cos, Tan, Asn, Acs, Atn, Log, Ln, Exp, Sqr, Int, Frac, Abs, Sgn, Rnd, Ran,
    Len = 0x90, Val, Mid, Key, Csr, To, Step, Then, Deg, Str = 0x9A, Dms, MidString, All, Beep, Let,
    For = 0xA0, Next, Goto, Gosub, Return, If, Print, Input, Mode, Stop, End,
    On, Read, Restore, Data, Rem,
    Vac = 0xB0, Set, Put, Get, Clear,
    Defm = 0xC0, Save, Load, Verify, List, Run,
    New, ///< version 1 spells it CLEAR
    Pass, Write = 0xCA,

    Separator = 0xFE, EndOfLine,
};
// clang-format on

} // namespace code

inline constexpr int letterCount = 26;

constexpr bool isDigit(Code c)
{
    return c >= code::Zero && c < code::Point;
}

constexpr bool isLetter(Code c)
{
    return c >= code::A && c < code::A + letterCount;
}

constexpr bool isComparison(Code c)
{
    return c >= code::Greater && c <= code::NotEqual;
}

/// Whether it is one of the functions that take their argument without brackets.
constexpr bool isPrefixFunction(Code c)
{
    return c >= code::Sin && c <= code::Sgn;
}

constexpr Code digit(int value)
{
    return static_cast<Code>(code::Zero + value);
}

constexpr Code letter(char capital)
{
    return static_cast<Code>(code::A + capital - 'A');
}

} // namespace karakuri::pb
