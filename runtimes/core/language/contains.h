#pragma once

#include <algorithm>
#include <string_view>

namespace karakuri {

/// It stands in for C++23's std::ranges::contains.
constexpr bool contains(const auto &items, const auto &item)
{
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

/// For a string literal, whose closing zero contains() would take for one of its characters.
constexpr bool isOneOf(char32_t character, std::u32string_view characters)
{
    return characters.find(character) != std::u32string_view::npos;
}

} // namespace karakuri
