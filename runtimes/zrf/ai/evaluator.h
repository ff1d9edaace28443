#pragma once

#include "runtimes/zrf/ai/rules_analysis.h"

namespace karakuri::zrf {

/// Judges positions without looking ahead. It belongs to one thread.
class Evaluator {
public:
    explicit Evaluator(const RulesAnalysis &analysis);

    /// The player's standing, less that of their strongest rival.
    Score evaluate(const Position &position, Player player);
    /// Whether the player had more than pawns in the position last evaluated.
    bool hadNonPawns(Player player) const { return m_sides[player].hasNonPawns; }

private:
    struct Unit {
        Cell cell = noCell;
        TypeId type = noType;
        Score worth = 0;
        const PieceAnalysis *analysis = nullptr;
    };

    struct Side {
        std::vector<Unit> units;
        std::optional<Unit> king;
        std::int64_t force = 0;
        std::int64_t investments = 0;
        bool hasNonPawns = false;
    };

    void collectPieces(const Position &position);
    static void discountInvestments(Side &side);
    std::int64_t standing(const Position &position, Player player);
    std::int64_t reserves(const Position &position, Player player) const;
    std::int64_t formations(const Position &position, Player player) const;
    std::int64_t activity(const Position &position, Player player, const Side &enemy);
    std::int64_t kingSafety(const Position &position, Player player, const Side &enemy) const;
    std::int64_t crowding(const Side &side) const;
    std::int64_t pressure(const Side &side, const Side &enemy);

    const RulesAnalysis &m_analysis;
    const Rules &m_rules;
    std::vector<Side> m_sides;
    std::vector<std::uint8_t> m_isBesideKing;
    std::vector<std::uint8_t> m_nearestHunter;
};

} // namespace karakuri::zrf
