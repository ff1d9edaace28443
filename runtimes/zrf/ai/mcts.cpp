#include "runtimes/zrf/ai/search.h"

#include <algorithm>
#include <cmath>

/// Monte Carlo tree search, in which each player seeks their own reward and dice are thrown.
namespace karakuri::zrf {

namespace {

constexpr double exploration = 0.9;
constexpr std::size_t mostTreeNodes = 300'000;
constexpr std::size_t deepestTree = 200;
constexpr int longestPlayout = 400;
/// Where the evaluation says something, it says more than a long random game.
constexpr int longestEvaluatedPlayout = 2;
constexpr std::size_t purchasesTried = 6;
constexpr int iterationsBetweenReports = 16;

struct TreeNode {
    Move move;
    std::size_t choice = 0; ///< only at the root
    double visits = 0;
    double reward = 0; ///< in all, for the player who chooses the move
    Player chooser = noPlayer;
    std::vector<TreeNode> children;
};

const TreeNode &mostVisited(const TreeNode &parent)
{
    const auto merit = [](const TreeNode &node) { return std::pair(node.visits, node.reward); };
    return *std::ranges::max_element(parent.children, {}, merit);
}

class MonteCarloTree {
public:
    MonteCarloTree(Search &search, bool trustsEvaluation)
        : m_search(search), m_engine(search.engine()), m_rewards(search.rules().players.size())
    {
        for (const Player player :
             trustsEvaluation ? search.analysis().contestants : std::vector<Player>())
            m_evaluators.try_emplace(player, search.evaluation(), player);
        m_engine.setShopOpen(!search.analysis().hasShoppingTurns);
        // The best after one action come first, since a small budget will not reach them all.
        const std::vector<ScoredChoice> candidates = search.rankChoices(true);
        std::size_t purchases = 0;
        for (const auto &[choice, score] : candidates) {
            const Move &move = search.move(choice);
            if (!isShopping(move) || purchases++ < purchasesTried)
                m_root.children.push_back(
                    {.move = move, .choice = choice, .chooser = search.player()});
        }
        if (candidates.front().score >= decisiveScore)
            m_root.children.resize(1);
    }

    void run()
    {
        try {
            for (int iterations = 1; iterations == 1 || m_root.children.size() > 1; ++iterations) {
                iterate();
                if (iterations % iterationsBetweenReports == 0)
                    report();
            }
        } catch (const OutOfBudget &) {
            // This is how the search usually ends.
        }
        report();
    }

private:
    void iterate()
    {
        std::vector<TreeNode *> path{&m_root};
        const Engine::Undo start = m_engine.checkpoint();
        while (!path.back()->children.empty()) {
            TreeNode &node = select(*path.back());
            path.push_back(&node);
            m_search.make(node.move);
            if (node.visits > 0 && node.children.empty() && !m_engine.outcome() &&
                path.size() < deepestTree)
                expand(node);
        }
        playOut();
        m_engine.unmake(start);
        for (TreeNode *node : path) {
            ++node->visits;
            node->reward += node == &m_root ? 0 : m_rewards[node->chooser];
        }
    }

    /// By UCB1, or by chance in the turn of a random player.
    TreeNode &select(TreeNode &parent)
    {
        if (m_search.rules().players[m_engine.turn().chooser].isRandom)
            return m_search.random().pick(parent.children);
        const double logVisits = std::log(parent.visits + 1);
        TreeNode *best = nullptr;
        double bestBound = -1;
        for (TreeNode &node : parent.children) {
            if (node.visits == 0)
                return node;
            const double bound =
                node.reward / node.visits + exploration * std::sqrt(logVisits / node.visits);
            if (bound > bestBound) {
                best = &node;
                bestBound = bound;
            }
        }
        return *best;
    }

    void expand(TreeNode &leaf)
    {
        if (m_nodeCount > mostTreeNodes)
            return;
        m_search.listMoves(m_moves);
        for (const Move &move : m_moves.moves())
            leaf.children.push_back({.move = move, .chooser = m_engine.turn().chooser});
        m_search.random().shuffle(leaf.children);
        m_nodeCount += leaf.children.size();
    }

    void playOut()
    {
        const RulesAnalysis &analysis = m_search.analysis();
        std::optional<Outcome> outcome = m_engine.outcome();
        for (int left = m_evaluators.empty() ? longestPlayout : longestEvaluatedPlayout;
             !outcome && left > 0; --left) {
            m_search.listMoves(m_moves);
            if (m_moves.isEmpty()) {
                outcome = m_engine.outcomeWithoutMoves();
            } else {
                m_search.make(m_moves.moves()[m_search.random().below(m_moves.size())]);
                outcome = m_engine.outcome();
            }
        }
        for (const Player player : analysis.contestants)
            m_rewards[player] = rewardFor(player, outcome);
    }

    /// From 0 for a loss to 1 for a win. Without an outcome it is an estimate.
    double rewardFor(Player player, const std::optional<Outcome> &outcome)
    {
        if (outcome)
            return outcome->isDraw() ? 0.5 : outcome->favours(player);
        return m_evaluators.empty()
                   ? 0.5
                   : chanceOf(m_evaluators.at(player).evaluate(m_engine.position()));
    }

    void report()
    {
        const TreeNode &best = mostVisited(m_root);
        SearchResult result{.choice = best.choice,
                            .chance = best.visits > 0 ? best.reward / best.visits : 0.5,
                            .line = {best.move}};
        for (const TreeNode *node = &best; !node->children.empty();) {
            node = &mostVisited(*node);
            result.line.push_back(node->move);
        }
        result.depth = static_cast<int>(result.line.size());
        m_search.setBest(std::move(result));
    }

    Search &m_search;
    Engine &m_engine;
    TreeNode m_root;
    std::size_t m_nodeCount = 0;
    MoveList m_moves;
    std::vector<double> m_rewards;
    std::map<Player, Evaluator> m_evaluators; ///< none if they are not trusted
};

} // namespace

void searchMcts(Search &search, bool trustsEvaluation)
{
    MonteCarloTree(search, trustsEvaluation).run();
}

} // namespace karakuri::zrf
