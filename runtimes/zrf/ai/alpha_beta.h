#pragma once

#include "runtimes/zrf/ai/move_order.h"
#include "runtimes/zrf/ai/search.h"

namespace karakuri::zrf {

/// The tree below the root, for two sides: the player who decides, and everyone else.
/// Scores are for the side to move, which need not change from one move to the next.
class AlphaBeta {
public:
    struct Window {
        Score alpha = -winScore;
        Score beta = winScore;

        Window flipped() const { return {-beta, -alpha}; }
        /// Only asks whether a move beats alpha.
        Window narrowed() const { return {alpha, alpha + 1}; }
        bool isNarrow() const { return beta == alpha + 1; }
    };

    explicit AlphaBeta(Search &search);

    /// Searches a move of the engine's position, which is the first of `depth`.
    Score scoreMove(const Move &move, int depth, Window window);
    /// The best play after the move just scored, if its score fell inside the window.
    const std::vector<Move> &replies() const { return m_stack[m_ply + 1].line; }
    /// Whether any line has been cut short by an estimate since this was last asked.
    bool takeHasEstimated() { return std::exchange(m_hasEstimated, false); }

private:
    struct PlyState {
        MoveList moves;
        std::vector<RankedMove> ranked;
        std::vector<Move> line;
    };

    /// A position whose moves are being tried.
    struct Node {
        int depth = 0;
        Window window;
        bool isInCheck = false;
        Score estimate = 0;
        Score best = -winScore;
        MoveKey bestKey = 0;
        int tried = 0;
    };

    Score scorePosition(int depth, Window window);
    std::optional<Score> prune(const Node &node);
    void tryMoves(Node &node);
    Score scoreChild(const RankedMove &ranked, const Node &node);
    Score quiesce(int depth, Window window);
    bool losesExchange(const RankedMove &ranked);

    void measureDrift();
    bool isOwnTurn() const { return m_engine.turn().chooser == m_search.player(); }
    Score forSideToMove(Score score) const { return isOwnTurn() ? score : -score; }
    Score estimate();
    Score scoreWithoutMoves();
    bool isInCheck();
    bool isRepetition() const;
    bool isIllegal(const Move &move) { return m_defersLegality && m_engine.threatAfter(move); }
    void listMoves();

    Search &m_search;
    Engine &m_engine;
    TranspositionTable m_table;
    MoveOrder m_order;
    std::vector<PlyState> m_stack;
    int m_ply = 0;

    bool m_defersLegality; ///< check is tested only for the moves that are tried
    bool m_hasForcedMoves; ///< captures may be forced, so that no side can count on standing still
    bool m_drawsByRepeating;
    bool m_isTactical; ///< material decides, so quiet moves seldom change the score much
    bool m_isAfterNullMove = false;
    bool m_hasEstimated = false;
    /// What the code between turns, such as an income, adds as the other side's and one's own
    /// turn ends. It is taken off again, so that lines of different lengths compare fairly.
    std::array<Score, 2> m_driftPerTurn{};
    std::int64_t m_drift = 0;
};

} // namespace karakuri::zrf
