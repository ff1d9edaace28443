#pragma once

#include "runtimes/zrf/ai/aims.h"
#include "runtimes/zrf/ai/mobility.h"
#include "runtimes/zrf/ai/worths.h"

namespace karakuri::zrf {

/// What one player's piece of one type is good for.
struct PieceAnalysis {
    Score worth = 0; ///< wherever it stands; negative if its owner would be rid of it
    Score worthInPool = 0;
    std::vector<Score> placement; ///< by cell: what standing there adds; may be empty
    Score perFreeCell = 0;        ///< for each cell that it could go to
    bool isRoyal = false;
    bool isInvestment = false; ///< worth more than its price, for what it will earn
    Mobility mobility;
    /// By target, then its own cell: the moves that it needs before it can capture there.
    /// Empty unless the game is won by hunting pieces down.
    std::vector<Distances> approaches;
};

enum class Method { AlphaBeta, Mcts, BestFirst };

/// All that the computer works out from a game's rules before it plays. Threads may share it.
struct RulesAnalysis {
    struct Point {
        float x = 0;
        float y = 0;
    };

    std::shared_ptr<const Rules> rules;
    std::vector<Player> contestants;
    std::vector<Aims> aims;                         ///< by player
    std::vector<std::vector<PieceAnalysis>> pieces; ///< by player, then type
    Worths worths;
    std::vector<Point> points; ///< by cell: where it is drawn, from -1 to 1 each way
    Score forceAtStart = 1;    ///< the worth of the strongest side's pieces

    Method method = Method::AlphaBeta;
    bool isPredictive = true;      ///< whether the evaluation predicts who wins
    bool hasShoppingTurns = false; ///< purchases keep the turn

    const PieceAnalysis &of(const Piece &piece) const { return pieces[piece.owner][piece.type]; }
};

/// It takes up to a second or two, and the same rules always give the same answer, unless it is
/// cancelled.
RulesAnalysis analyseRules(std::shared_ptr<const Rules> rules,
                           const std::atomic<bool> *cancelled = nullptr);

} // namespace karakuri::zrf
