#include "runtimes/zrf/ai/search.h"

#include <algorithm>
#include <queue>
#include <unordered_set>

/// Best-first search for a game of one player, which never visits a position twice.
namespace karakuri::zrf {

namespace {

constexpr std::size_t mostNodes = 500'000;
/// Makes a shorter way to an equally good position the more promising.
constexpr Score costOfMove = 4;

class Solver {
public:
    explicit Solver(Search &search)
        : m_search(search), m_engine(search.engine()),
          m_seen(m_engine.turnHashes().begin(), m_engine.turnHashes().end())
    {}

    void run()
    {
        for (const std::size_t choice : m_search.choices()) {
            if (tryNode({m_search.move(choice), noNode, choice, 1}))
                return;
        }
        while (!m_frontier.empty() && m_nodes.size() < mostNodes) {
            const std::size_t index = m_frontier.top().second;
            m_frontier.pop();
            goTo(index);
            m_search.listMoves(m_moves);
            if (m_moves.isEmpty() && isSolvedBy(m_engine.outcomeWithoutMoves(), index))
                return;
            for (const Move &move : m_moves.moves()) {
                if (tryNode({move, index, m_nodes[index].choice, m_nodes[index].depth + 1}))
                    return;
            }
        }
    }

private:
    static constexpr std::size_t noNode = SIZE_MAX;

    struct Node {
        Move move;
        std::size_t previous = noNode;
        std::size_t choice = 0; ///< the first move on the way here
        int depth = 0;
    };

    /// True if it solves the puzzle.
    bool tryNode(Node node)
    {
        const Engine::Undo undo = m_search.make(node.move);
        const std::optional<Outcome> outcome = m_engine.outcome();
        const bool isNew = m_seen.insert(m_engine.position().hash()).second;
        const Score score = isNew ? m_search.evaluate() - costOfMove * node.depth : 0;
        m_engine.unmake(undo);
        if (!isNew && !outcome)
            return false;

        const std::size_t index = m_nodes.size();
        m_nodes.push_back(std::move(node));
        if (outcome)
            return isSolvedBy(*outcome, index);
        m_frontier.emplace(score, index);
        if (score > m_bestScore) {
            m_bestScore = score;
            report(index, score);
        }
        return false;
    }

    bool isSolvedBy(const Outcome &outcome, std::size_t index)
    {
        const bool isWon = outcome.winner == m_search.player();
        if (isWon)
            report(index, winScore - m_nodes[index].depth);
        return isWon;
    }

    std::vector<std::size_t> pathTo(std::size_t index) const
    {
        std::vector<std::size_t> path;
        for (; index != noNode; index = m_nodes[index].previous)
            path.push_back(index);
        std::ranges::reverse(path);
        return path;
    }

    /// Takes back only the moves that the new path does not share with the old.
    void goTo(std::size_t index)
    {
        const std::vector<std::size_t> path = pathTo(index);
        const std::size_t shared = std::ranges::mismatch(path, m_path).in1 - path.begin();
        for (; m_undos.size() > shared; m_undos.pop_back())
            m_engine.unmake(m_undos.back());
        for (const std::size_t node : std::span(path).subspan(shared))
            m_undos.push_back(m_engine.make(m_nodes[node].move));
        m_path = path;
    }

    void report(std::size_t index, Score score)
    {
        SearchResult result{.choice = m_nodes[index].choice,
                            .depth = m_nodes[index].depth,
                            .score = score,
                            .isCertain = isDecisive(score)};
        for (const std::size_t node : pathTo(index))
            result.line.push_back(m_nodes[node].move);
        m_search.setBest(std::move(result));
    }

    Search &m_search;
    Engine &m_engine;
    std::unordered_set<std::uint64_t> m_seen;
    std::deque<Node> m_nodes;
    std::priority_queue<std::pair<Score, std::size_t>> m_frontier;
    Score m_bestScore = -winScore;
    std::vector<std::size_t> m_path;
    std::vector<Engine::Undo> m_undos;
    MoveList m_moves;
};

} // namespace

void searchBestFirst(Search &search)
{
    Solver(search).run();
}

} // namespace karakuri::zrf
