#include "runtimes/zrf/ai/search.h"

#include <algorithm>
#include <cmath>

/// Monte Carlo tree search, in which each player seeks their own reward and dice are thrown.
namespace karakuri::zrf {

namespace {

constexpr double exploration = 0.9;
constexpr std::size_t mostBranches = 300'000;
constexpr std::size_t deepestTree = 200;
constexpr int longestPlayout = 400;
/// Where the evaluation says something, it says more than a long random game.
constexpr int longestJudgedPlayout = 6;
constexpr double scoreForLikelyWin = 4 * pawnScore;
constexpr std::size_t purchasesSampled = 6;
constexpr int samplesBetweenConclusions = 16;

struct Branch {
    Move move;
    std::size_t choice = 0; ///< only at the root
    double visits = 0;
    double reward = 0; ///< in all, for the player who chooses the move
    Player chooser = noPlayer;
    std::vector<Branch> branches;
};

const Branch &mostVisited(const Branch &parent)
{
    return *std::max_element(
        parent.branches.begin(), parent.branches.end(), [](const Branch &a, const Branch &b) {
            return std::pair(a.visits, a.reward) < std::pair(b.visits, b.reward);
        });
}

class Sampler {
public:
    explicit Sampler(Search &search)
        : m_search(search), m_engine(search.engine()), m_rewards(search.rules().players.size())
    {
        m_engine.setShopOpen(!search.analysis().hasShoppingTurns);
        // The best at a glance come first, since a small budget will not reach them all.
        std::vector<std::pair<Score, std::size_t>> glances;
        for (const std::size_t choice : search.choices())
            glances.emplace_back(search.glanceAt(search.move(choice)), choice);
        std::stable_sort(glances.begin(), glances.end(),
                         [](const auto &a, const auto &b) { return a.first > b.first; });
        std::size_t purchases = 0;
        for (const auto &[score, choice] : glances) {
            const Move &move = search.move(choice);
            if (move.kind != MoveKind::Purchase || !move.keepsTurn ||
                purchases++ < purchasesSampled)
                m_root.branches.push_back(
                    {.move = move, .choice = choice, .chooser = search.player()});
        }
        if (glances.front().first >= decisiveScore)
            m_root.branches.resize(1);
    }

    void run()
    {
        try {
            for (int samples = 1; samples == 1 || m_root.branches.size() > 1; ++samples) {
                sample();
                if (samples % samplesBetweenConclusions == 0)
                    conclude();
            }
        } catch (const OutOfBudget &) {
            // This is how sampling usually ends.
        }
        conclude();
    }

private:
    void sample()
    {
        std::vector<Branch *> path{&m_root};
        const Engine::Undo start{m_engine.interpreter().position().checkpoint(),
                                 m_engine.turnHashes().size()};
        while (!path.back()->branches.empty()) {
            Branch &branch = select(*path.back());
            path.push_back(&branch);
            m_search.make(branch.move);
            if (branch.visits > 0 && branch.branches.empty() && !m_engine.outcome() &&
                path.size() < deepestTree)
                expand(branch);
        }
        playOut();
        m_engine.unmake(start);
        for (Branch *branch : path) {
            ++branch->visits;
            branch->reward += branch == &m_root ? 0 : m_rewards[branch->chooser];
        }
    }

    Branch &select(Branch &parent)
    {
        if (m_search.rules().players[m_engine.turn().chooser].isRandom)
            return parent.branches[m_search.random().below(parent.branches.size())];
        const double doubt = std::log(parent.visits + 1);
        Branch *best = nullptr;
        double bestPromise = -1;
        for (Branch &branch : parent.branches) {
            if (branch.visits == 0)
                return branch;
            const double promise =
                branch.reward / branch.visits + exploration * std::sqrt(doubt / branch.visits);
            if (promise > bestPromise) {
                best = &branch;
                bestPromise = promise;
            }
        }
        return *best;
    }

    void expand(Branch &leaf)
    {
        if (m_branchCount > mostBranches)
            return;
        m_search.listMoves(m_moves);
        for (const Move &move : m_moves.moves())
            leaf.branches.push_back({.move = move, .chooser = m_engine.turn().chooser});
        m_search.random().shuffle(leaf.branches);
        m_branchCount += leaf.branches.size();
    }

    void playOut()
    {
        const RulesAnalysis &analysis = m_search.analysis();
        std::optional<Outcome> outcome = m_engine.outcome();
        for (int left = analysis.isTelling ? longestJudgedPlayout : longestPlayout;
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
            m_rewards[player] = outcome ? rewardOf(*outcome, player) : prospectsOf(player);
    }

    static double rewardOf(const Outcome &outcome, Player player)
    {
        if (outcome.winner != noPlayer)
            return outcome.winner == player;
        if (outcome.loser != noPlayer)
            return outcome.loser != player;
        return 0.5;
    }

    double prospectsOf(Player player)
    {
        if (!m_search.analysis().isTelling)
            return 0.5;
        const double score = m_search.evaluator().evaluate(m_engine.position(), player);
        return 0.5 + 0.5 * score / (std::abs(score) + scoreForLikelyWin);
    }

    void conclude()
    {
        const Branch &best = mostVisited(m_root);
        SearchResult result{.choice = best.choice,
                            .chance = best.visits > 0 ? best.reward / best.visits : 0.5,
                            .line = {best.move}};
        for (const Branch *branch = &best; !branch->branches.empty();) {
            branch = &mostVisited(*branch);
            result.line.push_back(branch->move);
        }
        result.depth = static_cast<int>(result.line.size());
        m_search.conclude(std::move(result));
    }

    Search &m_search;
    Engine &m_engine;
    Branch m_root;
    std::size_t m_branchCount = 0;
    MoveList m_moves;
    std::vector<double> m_rewards;
};

} // namespace

void sampleTree(Search &search)
{
    Sampler(search).run();
}

} // namespace karakuri::zrf
