#pragma once

#include "runtimes/zrf/engine/move_list.h"
#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/engine/registers.h"

#include <array>

/// A decision graph is what is left of a block once its Start is known. Steps, zones, flags and
/// arithmetic have been worked out. What remains are questions about the position, with finished
/// moves along the way.
namespace karakuri::zrf {

using NodeId = std::uint32_t;

/// Edges that lead to no node. The ids of real nodes come after them.
inline constexpr NodeId unexplored = 0; ///< no run has gone this way yet
inline constexpr NodeId abandoned = 1;  ///< the bytecode must be run instead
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
        // Actions, which take their "yes" edge. An offer takes "no" to end a search early.
        Offer, ///< `move`. Equal moves have the same `subject`
        Cover, ///< the cell `subject`
        // Effects that pile up in many combinations go on a stack, so that their paths can join.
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
    bool hasPayload() const
    {
        return kind == Kind::Offer || kind == Kind::PushEffect || kind == Kind::OfferWithEffects;
    }
    /// Whether it is one of a chain, linked by "no", with a node for each value met so far.
    bool asksForValue() const
    {
        return kind == Kind::IsOfType || kind == Kind::ScanGives || kind == Kind::CounterIs;
    }
};

/// Stands for all that the rest of a run depends on, besides the position. Paths that come to the
/// same state are joined.
using StateId = std::uint32_t;
inline constexpr StateId noState = 0;

/// One path through a graph, as one run of its block took it.
struct Path {
    struct Step {
        Node node;
        bool answer = true;
        StateId state = noState;   ///< before the step
        std::uint32_t payload = 0; ///< an index into `moves` or `effects`, if the node needs one
        std::uint32_t stacked = 0; ///< how many of a move's effects come from the stack
    };

    std::vector<Step> steps;
    MoveList moves;
    std::vector<Effect> effects;
    NodeId ending = finished;
};

} // namespace karakuri::zrf
