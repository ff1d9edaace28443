#pragma once

#include "runtimes/zrf/ai/search.h"

namespace karakuri::zrf {

/// Which short cuts a search can take in a game.
struct SearchStyle {
    SearchStyle(const RulesAnalysis &analysis, Player player);

    bool defersLegality; ///< check is tested only for the moves that are tried
    bool hasChecks;
    bool hasForcedMoves; ///< captures may be forced, so that no side can count on standing still
    bool drawsByRepeating;
    bool quiesces;       ///< captures are rare enough to be played out
    bool isTactical;     ///< material decides, so a quiet move seldom changes the score much
    bool triesNullMoves; ///< to pass would hardly ever be best
    bool shops;
};

/// The tree below the root, for two sides: the player who decides, and everyone else.
/// Scores are for the side to move, which need not change from one move to the next. Depth is in
/// turns, so purchases and the steps of a chain cost none.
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

    /// It works on the search's present guess.
    explicit AlphaBeta(Search &search);

    /// Searches moves that begin the root's turn, which is the first of `depth`. If they do not end
    /// it, it is ended without buying more.
    Score scorePlan(std::span<const Move> plan, int depth, Window window);
    /// The best play after the plan just scored, if its score fell inside the window.
    const std::vector<Move> &replies() const { return m_replies; }
    /// How often a line has been cut short by a guess, so that its score is not certain.
    std::uint64_t estimates() const { return m_estimates; }

private:
    /// How a position of the present line was reached.
    struct Arrival {
        Engine::Undo undo;
        std::optional<Score> result; ///< for the side that moved, if there is nothing to search
        Score drift = 0;
        MoveKey key = 0;
        int purchases = 0; ///< in this turn
        bool changesSide = false;
        bool isFree = false;
        bool isNullMove = false;
        Score estimate = 0; ///< of the position itself
    };

    /// A position whose moves are being tried.
    struct Node {
        int depth = 0;
        Window window;
        MoveHints hints;
        Score estimate = 0;
        bool isInCheck = false;
        bool isImproving = false;
        Score best = -winScore;
        MoveKey bestKey = 0;
        std::size_t tried = 0;
    };

    // alpha_beta.cpp
    bool enter(const Move &move, MoveKey key);
    Score descend(int depth, Window window);
    void leave();
    Score scorePosition(int depth, Window window);
    Score scoreChance(int depth, Window window);
    void searchMoves(Node &node);
    void rankMoves(const Node &node);
    void tryMoves(Node &node);
    Score scoreChild(const RankedMove &ranked, const Node &node);
    void quiesce(Node &node);
    void noteScore(Node &node, const RankedMove &ranked, Score score);

    // pruning.cpp
    std::optional<Score> prune(Node &node);
    bool skips(const RankedMove &ranked, const Node &node) const;
    bool skipsCapture(const RankedMove &ranked, const Node &node) const;
    bool mayGainByCapture(const Node &node) const;
    int reductionOf(const RankedMove &ranked, const Node &node) const;

    void measureDrift();
    void study(Node &node);
    bool isOwnTurn() const { return m_engine.turn().chooser == m_player; }
    Score forSideToMove(Score score) const { return isOwnTurn() ? score : -score; }
    Score estimate() { return forSideToMove(m_search.evaluate()); }
    Score scoreWithoutMoves();
    void listMoves(bool isShopOpen);
    Worker::Level &level() { return m_worker.levels[m_ply]; }
    AttackMap::Side sideToMove() const { return m_attacks->sideOf(m_engine.turn().mover); }

    Search &m_search;
    Engine &m_engine;
    Worker &m_worker;
    TranspositionTable &m_table;
    const RulesAnalysis &m_analysis;
    const AttackMap *m_attacks; ///< null unless it shows the captures
    Player m_player;
    SearchStyle m_style;

    std::array<Arrival, mostPlies + 2> m_arrivals;
    int m_ply = 0;
    int m_rootDepth = 0;
    std::uint64_t m_estimates = 0;
    std::vector<Move> m_replies;
    /// What the code between turns, such as an income, adds for the mover as the other side's and
    /// one's own turn ends. It is taken off again, so that lines of different lengths compare
    /// fairly.
    std::array<Score, 2> m_driftPerTurn{};
};

} // namespace karakuri::zrf
