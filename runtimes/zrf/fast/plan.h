#pragma once

#include "runtimes/zrf/engine/move_list.h"
#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/engine/registers.h"
#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/hashing.h"

#include <array>
#include <bitset>

/// A plan is what is left of a block once its mover and its first cell are known. Steps, zones,
/// flags and arithmetic have all been worked out, which leaves a graph of questions about the
/// position, with finished moves along the way.
namespace karakuri::zrf {

using NodeId = std::uint32_t;

/// The ways in which a path through a plan can end. Real nodes come after them.
inline constexpr NodeId unexplored = 0;
inline constexpr NodeId unplanned = 1;
inline constexpr NodeId finished = 2;

struct Node {
    enum class Kind : std::uint8_t {
        // Questions about the slot or cell `subject`.
        IsOwnedBy,    ///< one of `owners`
        IsAmongTypes, ///< `types`
        IsOfType,     ///< `number`
        HasAttribute, ///< `number`
        IsLastFrom,
        IsLastTo,
        Passes,    ///< `test`, which the interpreter answers
        ScanGives, ///< the scan `subject` has a result whose hash is `number`
        CounterIs, ///< the counter's slot `subject` holds `number`
        // Actions, which go on as after "yes". An offer's "no" is for a walk that has seen enough.
        Offer, ///< `move`. Equal moves have the same `subject`
        Cover, ///< the cell `subject`
        // Effects that pile up in many combinations are kept on a stack, not in the graph.
        PushEffect,       ///< `effect`
        OfferWithEffects, ///< `move`, with the stack's effects before its own
        ClearEffects,
    };

    Kind kind = Kind::IsOwnedBy;
    std::uint32_t subject = 0;
    union {
        std::uint64_t number = 0;
        Word owners; ///< see ownerBit()
        Word types;  ///< see typeBit()
        const Expression *test;
        const Move *move;
        const Effect *effect;
    };
    std::array<NodeId, 2> next{unexplored, unexplored}; ///< after "no", and after "yes"

    bool isLastOffer() const { return kind == Kind::Offer && next[true] == finished; }
    bool hasPart() const
    {
        return kind == Kind::Offer || kind == Kind::PushEffect || kind == Kind::OfferWithEffects;
    }
    /// Whether a "no" may lead to the same question about the other values that have been met.
    bool asksForValue() const
    {
        return kind == Kind::IsOfType || kind == Kind::ScanGives || kind == Kind::CounterIs;
    }
};

template <std::size_t Size>
std::uint64_t hashCombine(std::uint64_t hash, const std::bitset<Size> &flags)
{
    for (const Word word : std::bit_cast<std::array<Word, Size / 64>>(flags))
        hash = word == 0 ? hash + 1 : hashCombine(hash, word);
    return hash;
}

inline std::uint64_t hashCombine(std::uint64_t hash, const Effect &effect)
{
    const auto kind = static_cast<std::uint64_t>(effect.kind);
    return hashCombine(hashCombine(hash, packed(kind, effect.layer, effect.cell, effect.subject)),
                       static_cast<std::uint32_t>(effect.value));
}

/// One path through a plan, as one run of its block took it.
struct Path {
    struct Step {
        Node node;
        bool answer = true;
        /// A hash of all that the rest of the run depends on besides the position, or 0 within a
        /// sum. Paths that reach the same state are joined.
        std::uint64_t state = 0;
        std::uint32_t part = 0;    ///< in `moves` or `effects`, if the node will need one
        std::uint32_t stacked = 0; ///< how many of a move's effects come from the stack
    };

    std::vector<Step> steps;
    MoveList moves;
    std::vector<Effect> effects;
    NodeId ending = finished;
};

} // namespace karakuri::zrf
