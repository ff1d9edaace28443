#pragma once

#include "runtimes/core/language/result.h"

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace karakuri::zrf {

/// A value that depends on the stage of the game and on whose turn it is. Its parts are added as
/// `mean + phase * p + turn * t + both * p * t`. The phase p runs from -1 on the emptiest board to
/// 1 on the fullest, and t is 1 in the owner's turn and -1 in another's.
struct alignas(16) Weight {
    enum Part { Mean, Phase, Turn, Both };

    std::array<float, 4> parts{};

    /// The factors of the four parts.
    static Weight context(float phase, float turn) { return {{1, phase, turn, phase * turn}}; }

    Weight &operator+=(const Weight &other) { return *this = *this + other; }
    Weight &operator-=(const Weight &other) { return *this = *this - other; }
    friend Weight operator+(const Weight &a, const Weight &b) { return zip(a, b, std::plus()); }
    friend Weight operator-(const Weight &a, const Weight &b) { return zip(a, b, std::minus()); }
    friend Weight operator*(const Weight &a, const Weight &b)
    {
        return zip(a, b, std::multiplies());
    }
    friend Weight operator/(const Weight &a, const Weight &b) { return zip(a, b, std::divides()); }
    friend Weight operator*(const Weight &a, float b) { return a * Weight{{b, b, b, b}}; }
    friend float dot(const Weight &a, const Weight &b)
    {
        const Weight product = a * b;
        return (product.parts[0] + product.parts[1]) + (product.parts[2] + product.parts[3]);
    }
    bool operator==(const Weight &) const = default;

private:
    template <typename Operation>
    static Weight zip(const Weight &a, const Weight &b, Operation operation)
    {
        Weight result;
        for (std::size_t part = 0; part < result.parts.size(); ++part)
            result.parts[part] = operation(a.parts[part], b.parts[part]);
        return result;
    }
};

/// A hash of what a weight is about, made from names and not from indexes, so that it means the
/// same after the rules are edited.
using WeightKey = std::uint64_t;

/// What self-play has taught. It suits any rules: what does not apply to them is ignored.
struct Weights {
    std::map<WeightKey, Weight> corrections; ///< to the prior
    std::uint64_t games = 0;                 ///< that they were learnt from

    bool operator==(const Weights &) const = default;
};

std::string writeWeights(const Weights &weights);
/// An error names its line.
Result<Weights> readWeights(std::string_view text);

} // namespace karakuri::zrf
