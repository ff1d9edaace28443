#pragma once

#include "runtimes/zrf/evaluation/features.h"

namespace karakuri::zrf {

/// What the two sides' pieces bear on, by their rays. Only the first layer's pieces take part.
class AttackMap {
public:
    /// 0 for the first contestant, and 1 for the second.
    using Side = std::size_t;

    /// A capture that the rays show.
    struct Attack {
        Cell from = noCell;
        Cell to = noCell;
        Score gain = 0; ///< less the attacker, if the victim is guarded
    };

    AttackMap(const RulesAnalysis &analysis, const Features &features);

    /// Follows one change to the board.
    void put(Cell cell, Layer layer, const Piece &before, const Piece &after);
    /// Brings all else up to date, and gives the features that it has found.
    std::span<const Occurrence> survey();

    Side sideOf(Player player) const { return m_sideOf[player]; }
    const CellSet &struckBy(Side side) const { return m_sides[side].struck; }
    const CellSet &struckByPawns(Side side) const { return m_sides[side].struckByPawns; }
    std::span<const Attack> attacksBy(Side side) const { return m_sides[side].attacks; }
    /// The worth of the dearest piece that the side attacks, or -1.
    Score dearestVictim(Side side) const { return m_sides[side].dearestVictim; }
    bool mayPromote(Side side) const { return m_sides[side].mayPromote; }
    Cell royalOf(Side side) const { return m_sides[side].royal; }
    /// Pieces that move, and are neither pawns nor royal.
    int officersOf(Side side) const { return m_sides[side].officers; }
    const Piece &at(Cell cell) const { return m_units[cell].piece; }
    /// By cell: how far a hunter on that one has to go. Where it hunts royalty, that is in a king's
    /// steps, and otherwise in its own moves.
    const std::uint8_t *distancesFor(const Piece &hunter, Cell cell)
    {
        return m_analysis.isWonByHunting ? m_rays->journeys(hunter, cell)
                                         : m_analysis.distancesFrom(cell);
    }
    /// What the side's enemy should make for: its assets, if it has any, or else all its prey.
    std::span<const Cell> quarry(Side side) const
    {
        return m_sides[side].assets.empty() ? m_sides[side].prey : m_sides[side].assets;
    }
    /// The least distance from which one of the side's hunters would come to take the victim there.
    int distanceFromHunters(Side side, TypeId victim, Cell cell) const;
    /// To the side's nearest piece, in a king's steps.
    int distanceFromArmy(Side side, Cell cell) const
    {
        return nearest(m_analysis.distancesFrom(cell), m_sides[side].cells);
    }
    static int nearest(const std::uint8_t *distances, std::span<const Cell> cells);

    /// The worth of its pieces.
    Score forceOf(Side side) const;
    /// How long the side can yet hold out: more for each piece, and for its distance from a hunter.
    Score resistanceOf(Side side) const;

    /// What the attacker would gain by taking the piece on the cell.
    Score gainOf(const Piece &attacker, Cell target) const;

    /// Gives `visit` each piece's cell that this piece would attack or guard from that one, if
    /// something more stood on the `obstacle`.
    template <typename Visit>
    void forEachTarget(const Piece &piece, Cell cell, Cell obstacle, const Visit &visit)
    {
        const bool wasPiece = obstacle == noCell || m_pieces[obstacle];
        const bool wasObstacle = obstacle == noCell || m_obstacles[obstacle];
        if (obstacle != noCell) {
            m_pieces.insert(obstacle);
            m_obstacles.insert(obstacle);
        }
        const auto visitWord = [&](std::size_t word, Word, Word strikes) {
            forEachFlag(word, strikes & m_pieces.words()[word], [&](std::uint32_t target) {
                if (target != obstacle)
                    visit(Cell(target));
            });
        };
        const Rays &rays = m_rays->of(piece, cell);
        rays.follow(m_obstacles.words().data(), visitWord);
        rays.hop(m_pieces.words().data(), visitWord);
        if (!wasPiece)
            m_pieces.erase(obstacle);
        if (!wasObstacle)
            m_obstacles.erase(obstacle);
    }
    /// The side's pieces that take over a screen.
    std::span<const Cell> hoppersOf(Side side) const { return m_sides[side].hoppers; }

private:
    struct Unit {
        Piece piece;
        PieceKind kind = 0;
        const KindAnalysis *analysis = nullptr;
        const Rays *rays = nullptr;
        const std::uint8_t *distances = nullptr; ///< of a hunter, by cell
        int obstacles = 0;                       ///< on all the layers of its cell
    };

    struct Army {
        CellSet pieces;
        CellSet pawns;
        CellSet struck;
        CellSet struckByPawns;
        std::vector<Attack> attacks;
        std::vector<Cell> cells;
        std::vector<Cell> hunters;
        std::vector<Cell> prey;
        std::vector<Cell> hoppers;
        std::vector<Cell> assets; ///< prey that is dear and cannot move
        Cell royal = noCell;
        int officers = 0;
        Score dearestVictim = -1;
        bool mayPromote = false;
    };

    /// A board of up to 64 cells gets code of its own, which keeps its sets in registers.
    template <bool isSmall>
    class Survey;

    void enlist(Cell cell, bool isIn);

    const RulesAnalysis &m_analysis;
    const Features &m_features;
    CachePool::Loan<RayCache> m_rays;
    std::vector<Side> m_sideOf; ///< by player; 2 for any other
    std::vector<Unit> m_units;  ///< by cell
    CellSet m_pieces;
    CellSet m_obstacles;
    std::array<Army, 2> m_sides;
    CellSet m_landings;
    std::vector<Occurrence> m_found;
};

} // namespace karakuri::zrf
