#pragma once

#include "runtimes/core/language/message.h"

#include <array>
#include <cstdint>
#include <optional>

namespace karakuri::gmc4 {

/// The dialects. They share mnemonics, and differ in labels, directives and above all numbers.
enum class Syntax : std::uint8_t { Mike, Classic, Hand, Column, Bespoke, Orange, Dump };

inline constexpr std::array syntaxes = {Syntax::Mike,   Syntax::Classic, Syntax::Hand,
                                        Syntax::Column, Syntax::Bespoke, Syntax::Orange,
                                        Syntax::Dump};

std::string_view idOf(Syntax syntax);
Message titleOf(Syntax syntax);

/// ORANGE-4 source is MikeAssembler's under other mnemonics.
constexpr bool isMike(Syntax syntax)
{
    return syntax == Syntax::Mike || syntax == Syntax::Orange;
}

/// No value may be larger than this, or smaller than its negative.
inline constexpr std::int64_t largestValue = (std::int64_t{1} << 62) - 1;

/// Nothing, if the word is not a number in this dialect or is too large.
std::optional<std::int64_t> readNumber(std::string_view word, Syntax syntax);

} // namespace karakuri::gmc4
