#pragma once

#include "runtimes/zrf/evaluation/advance.h"
#include "runtimes/zrf/evaluation/symmetry.h"
#include "runtimes/zrf/evaluation/worths.h"

namespace karakuri::zrf {

/// One player's piece of one type, as an index.
using PieceKind = std::uint32_t;

/// The rounds of a yield that the prior counts.
inline constexpr float yieldHorizon = 5.5;

struct KindAnalysis {
    Piece piece;
    bool isContestants = false; ///< and not neutral
    bool isRoyal = false;
    bool isMobile = false;
    bool isHunter = false; ///< it moves, and is no pawn
    /// By the prior, wherever it stands. Negative if its owner would be rid of it, and 0 for
    /// royalty.
    Score worth = 0;
    Advance advance;
    bool isAsset = false; ///< dear prey that cannot move

    bool isPawn() const { return !advance.lanes.empty(); }
};

/// What the computer works out from a game's rules, by reading them and by experiment. The same
/// rules always give the same answer, unless the work is cancelled. Threads may share it.
struct RulesAnalysis {
    explicit RulesAnalysis(std::shared_ptr<const Rules> sharedRules,
                           const std::atomic<bool> *cancelled = nullptr);

    PieceKind kindOf(const Piece &piece) const { return piece.owner * typeCount + piece.type; }
    const KindAnalysis &of(const Piece &piece) const { return kinds[kindOf(piece)]; }
    CachePool::Loan<RayCache> borrowRays() const
    {
        return rayCaches.borrow<RayCache>(*rules, mobility);
    }

    std::shared_ptr<const Rules> rules;
    std::uint32_t typeCount;
    std::size_t cellCount;
    std::vector<Player> contestants;
    Geometry geometry;
    Playouts playouts;
    std::vector<Symmetry> symmetries;
    std::vector<Mobility> mobility; ///< by type
    Worths worths;
    std::vector<Aims> aims; ///< by player
    std::vector<KindAnalysis> kinds;
    /// By turn: the contestant who chooses in it or, after the dice, next.
    std::vector<Player> nextToChoose;

    bool hasDice = false;
    bool hasShoppingTurns = false; ///< purchases keep the turn
    bool isWonByHunting = false;   ///< no goal says more than to take pieces
    double branching = 1;          ///< the usual number of moves, apart from such purchases
    double captureShare = 0;       ///< of those moves

    bool hasRays = false;         ///< rays are a fair likeness of the moves
    bool raysSeeCaptures = false; ///< they miss hardly any capture
    float threatAccuracy = 0;     ///< the share of the captures that they show which can be made
    /// With rays, by cell and one more for none: the words of a set of it and its neighbours.
    std::vector<Word> surroundings;
    std::vector<std::uint8_t> distances; ///< with rays, by two cells

    /// Captures are rare enough for a search to play them all out.
    bool isQuiescent() const { return captureShare > 0 && captureShare < 0.4; }
    const std::uint8_t *distancesFrom(Cell cell) const { return &distances[cell * cellCount]; }

private:
    void describeKinds(const std::atomic<bool> *cancelled);
    void measureChoices();
    void checkRays();
    void measureDistances();

    mutable CachePool rayCaches;
};

} // namespace karakuri::zrf
