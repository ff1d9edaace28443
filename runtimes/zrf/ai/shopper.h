#pragma once

#include "runtimes/zrf/engine/move_list.h"
#include "runtimes/zrf/evaluation/evaluator.h"

namespace karakuri::zrf {

/// Picks the few purchases that are worth a search from the hundreds on offer, without making any.
/// It looks for income, threats, captures made possible, and answers to the enemy's threats.
class Shopper {
public:
    struct Bargain {
        const Move *move = nullptr;
        Score promise = 0; ///< a guess at what it gains, after its price
    };

    Shopper(const Evaluation &evaluation, Evaluator &evaluator, Player viewer);

    /// From 0 to 1: how keen the viewer is to take pieces, whatever they are worth.
    void setUrgency(float urgency) { m_urgency = urgency; }

    /// The best first, and at most `perItem` of any one item. The evaluator must have just
    /// evaluated the position whose moves these are.
    std::span<const Bargain> shortlist(MoveSpan moves, std::size_t count, std::size_t perItem);

private:
    float promiseOf(const Move &move);
    float promiseOfPlacing(const Piece &piece, Cell cell);
    float promiseOfChanging(const Move &move);
    float promiseOfHunting(const Piece &piece, Cell cell);
    float promiseOfStanding(const Piece &piece, Cell cell);
    float promiseOfBlocking(Cell cell);
    Score bestCapture(const Piece &piece, Cell cell, Cell obstacle);

    const RulesAnalysis &m_analysis;
    const Features &m_features;
    Evaluator &m_evaluator;
    AttackMap *m_attacks;
    Player m_viewer;

    float m_urgency = 0;
    AttackMap::Side m_side = 0;
    float m_sign = 1;                           ///< turns the viewer's values into the buyer's
    Score m_bestCapture = 0;                    ///< that the buyer has already
    std::vector<std::optional<float>> m_blocks; ///< by cell
    std::vector<std::pair<Cell, int>>
        m_quarry; ///< with each one's distance from the buyer's hunters
    std::vector<Bargain> m_bargains;
};

} // namespace karakuri::zrf
