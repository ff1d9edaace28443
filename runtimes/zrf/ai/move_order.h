#pragma once

#include "runtimes/zrf/ai/transposition_table.h"
#include "runtimes/zrf/evaluation/rules_analysis.h"

namespace karakuri::zrf {

/// A purchase after which the turn goes on.
inline bool isShopping(const Move &move)
{
    return move.kind == MoveKind::Purchase && move.keepsTurn;
}

/// A purchase that promises less is tried only by a side in trouble.
inline constexpr Score leastPromise = 10;

MoveKey keyOf(const Move &move);
/// The material that the move takes or promotes to.
Score gainOf(const RulesAnalysis &analysis, const Position &position, const Move &move);

struct RankedMove {
    const Move *move = nullptr;
    std::int32_t rank = 0;
    Score gain = 0;
    MoveKey key = 0;
    bool isRash = false; ///< it looks like giving up more than it takes
};

/// Brings the best of the moves from `first` on to there. It is quicker than a sort, since the
/// first few usually settle the matter.
void selectBest(std::span<RankedMove> moves, std::size_t first);

/// The two moves that led to a position, the latest first.
using RecentMoves = std::array<MoveKey, 2>;

/// What a position's moves are ranked by.
struct MoveHints {
    MoveKey hashMove = 0;
    RecentMoves recent{};
    int ply = 0;
    const CellSet *struck = nullptr; ///< by the enemy, where rays show that
    const CellSet *struckByPawns = nullptr;
};

/// Guesses which moves are best: the transposition table's, then captures of much by little, then
/// quiet moves that have refuted others. What it learns lasts from one decision to the next.
class MoveOrder {
public:
    /// A quiet move's rank is the sum of three histories, each within this of 0.
    static constexpr std::int32_t mostHistory = 1 << 13;
    /// What rank() gives a quiet move, since most positions are settled before one is needed.
    static constexpr std::int32_t unranked = 4 * mostHistory;

    MoveOrder(const RulesAnalysis &analysis, int mostPlies);

    RankedMove rank(const Position &position, const Move &move, const MoveHints &hints) const;
    RankedMove rankPurchase(const Move &move, Score promise, const MoveHints &hints) const;
    void rankQuietMoves(std::span<RankedMove> moves, const MoveHints &hints) const;
    /// The last of the moves has refuted a position, and the others failed to.
    void reward(std::span<const RankedMove> tried, int depth, const MoveHints &hints);

private:
    static std::array<std::size_t, 3> placesOf(MoveKey key, const RecentMoves &recent);

    const RulesAnalysis &m_analysis;
    std::vector<std::array<MoveKey, 2>> m_killers;
    std::vector<std::int16_t> m_history;
};

} // namespace karakuri::zrf
