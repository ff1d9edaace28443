#pragma once

#include <cstddef>

namespace karakuri {

/// The first `count` identifiers of one kind, for a range-based loop.
///
/// A kind of identifier is an enumeration without names, such as `enum Cell : std::uint16_t {}`.
/// It indexes a list as its number does, but no number or other kind can be passed for it.
template <typename Id>
class IdRange {
public:
    struct Iterator {
        std::size_t number = 0;

        constexpr Id operator*() const { return static_cast<Id>(number); }
        constexpr void operator++() { ++number; }
        constexpr bool operator==(const Iterator &) const = default;
    };

    constexpr explicit IdRange(std::size_t count) : m_count(count) {}

    constexpr Iterator begin() const { return {0}; }
    constexpr Iterator end() const { return {m_count}; }

private:
    std::size_t m_count;
};

} // namespace karakuri
