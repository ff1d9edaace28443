#include "runtimes/zrf/ai/alpha_beta.h"

#include <algorithm>
#include <map>

/// The root of the alpha-beta search.
///
/// A turn of many purchases has far too many orders to search. So the tree holds at most one
/// purchase, at the root, and a purchase is made if the turn comes out better with it than without.
/// The next action is then decided afresh.
namespace karakuri::zrf {

namespace {

/// A new depth that starts later than this seldom gets past its first move.
constexpr double shareForDeepening = 0.75;
constexpr double shareForShortlist = 0.35;
constexpr std::size_t purchasesKept = 8;
constexpr std::size_t placesKeptPerItem = 2;

class Root {
public:
    explicit Root(Search &search) : m_search(search), m_tree(search)
    {
        search.engine().setShopOpen(!search.analysis().hasShoppingTurns);
        for (const ScoredChoice &scored : search.rankChoices())
            (isShopping(search.move(scored.choice)) ? m_purchases : m_candidates).push_back(scored);
        if (m_candidates.empty())
            std::swap(m_candidates, m_purchases);
        search.adopt(m_candidates.front());
    }

    void deepen()
    {
        if (!m_purchases.empty()) {
            // The cheapest way to a good purchase comes first, in case the budget is small.
            if (m_purchases.front().score > m_search.staticScore() &&
                m_candidates.front().score < decisiveScore)
                m_search.adopt(m_purchases.front());
            shortlistPurchases();
        }
        for (int depth = 1; depth <= m_search.budget().depth; ++depth) {
            SearchResult result = searchTo(depth);
            const bool isWholeTree = !m_tree.takeHasEstimated();
            const bool isSettled =
                isDecisive(result.score) && winScore - std::abs(result.score) <= depth;
            result.isCertain = isWholeTree || (isSettled && !m_search.analysis().hasShoppingTurns);
            m_search.setBest(std::move(result));
            if (isWholeTree || isSettled || m_search.choices().size() == 1 ||
                m_search.shareSpent() >= shareForDeepening)
                return;
        }
    }

private:
    /// Each item's best place, then each item's second best, and so on.
    std::vector<std::vector<ScoredChoice>> purchasesInRounds() const
    {
        std::vector<std::vector<ScoredChoice>> rounds;
        std::map<ItemId, std::size_t> places;
        for (const ScoredChoice &purchase : m_purchases) {
            const std::size_t round = places[m_search.move(purchase.choice).item]++;
            rounds.resize(std::max(rounds.size(), round + 1));
            rounds[round].push_back(purchase);
        }
        return rounds;
    }

    /// Tries as many purchases as there is time for against the enemy's captures, which shows the
    /// ones that defend something or would be lost, and makes candidates of the best few.
    void shortlistPurchases()
    {
        std::vector<ScoredChoice> scored;
        for (const std::vector<ScoredChoice> &round : purchasesInRounds()) {
            for (const ScoredChoice &purchase : round) {
                if (scored.empty() || m_search.shareSpent() < shareForShortlist)
                    scored.push_back({purchase.choice, scoreAlone(m_search.move(purchase.choice))});
            }
        }
        sortByScore(scored);
        std::map<ItemId, std::size_t> places;
        std::size_t kept = 0;
        for (const ScoredChoice &purchase : scored) {
            if (places[m_search.move(purchase.choice).item]++ < placesKeptPerItem &&
                kept++ < purchasesKept)
                m_candidates.push_back(purchase);
        }
        // The best purchase is tried straight after the best way to do without.
        const auto bestPurchase = m_candidates.end() - std::min(kept, purchasesKept);
        std::rotate(m_candidates.begin() + 1, bestPurchase, bestPurchase + 1);
    }

    Score scoreAlone(const Move &purchase)
    {
        const Engine::Undo undo = m_search.make(purchase);
        const Score score = m_tree.scoreMove(Move::pass(purchase.player), 1, {});
        m_search.engine().unmake(undo);
        return score;
    }

    /// Among so many purchases, some cheap one always looks best by chance. It must win clearly.
    Score scoreWithin(AlphaBeta::Window window, const Move &move, int depth)
    {
        const Score margin = isShopping(move) ? pawnScore / 10 + 2 * m_search.budget().noise : 0;
        const Score score =
            m_tree.scoreMove(move, depth, {window.alpha + margin, window.beta + margin});
        return score - margin;
    }

    /// The last depth's choice is searched first, so a better one can be adopted at once.
    SearchResult searchTo(int depth)
    {
        SearchResult best{.depth = depth};
        AlphaBeta::Window window;
        for (auto candidate = m_candidates.begin(); candidate != m_candidates.end(); ++candidate) {
            const Move &move = m_search.move(candidate->choice);
            const bool isFirst = candidate == m_candidates.begin();
            if (!isFirst && scoreWithin(window.narrowed(), move, depth) <= window.alpha)
                continue;
            const Score score = scoreWithin(window, move, depth);
            if (!isFirst && score <= window.alpha)
                continue;
            best.choice = candidate->choice;
            best.score = window.alpha = score;
            best.line = {move};
            best.line.insert(best.line.end(), m_tree.replies().begin(), m_tree.replies().end());
            std::rotate(m_candidates.begin(), candidate, candidate + 1);
            if (depth > 1)
                m_search.setBest(best);
        }
        return best;
    }

    Search &m_search;
    AlphaBeta m_tree;
    std::vector<ScoredChoice> m_candidates;
    std::vector<ScoredChoice> m_purchases;
};

} // namespace

void searchAlphaBeta(Search &search)
{
    Root(search).deepen();
}

} // namespace karakuri::zrf
