#pragma once

#include "runtimes/zrf/ai/rules_analysis.h"
#include "runtimes/zrf/ai/transposition_table.h"
#include "runtimes/zrf/engine/move_list.h"

#include <array>

namespace karakuri::zrf {

struct RankedMove {
    const Move *move = nullptr;
    MoveKey key = 0;
    Score gain = 0; ///< the material that it takes or promotes to
    std::int64_t rank = 0;
    std::size_t place = 0; ///< in the list
};

/// Guesses which moves are best: the transposition table's, then captures of much by little, then
/// quiet moves that have refuted others.
class MoveOrder {
public:
    MoveOrder(const RulesAnalysis &analysis, int mostPlies);

    void rank(const Position &position, MoveList &moves, MoveKey hashMove, int ply,
              std::vector<RankedMove> &ranked) const;
    void rankGains(const Position &position, MoveList &moves,
                   std::vector<RankedMove> &ranked) const;
    void reward(const RankedMove &refutation, int depth, int ply);

    /// What the move puts at stake if its piece is then taken.
    Score stakeOf(const Move &move) const;

private:
    Score gainOf(const Position &position, const Move &move) const;
    std::int64_t rankOfGain(const Move &move, Score gain) const;

    const RulesAnalysis &m_analysis;
    std::vector<std::array<MoveKey, 2>> m_killers;
    std::vector<std::int32_t> m_history;
};

} // namespace karakuri::zrf
