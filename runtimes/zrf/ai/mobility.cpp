#include "runtimes/zrf/ai/mobility.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/ai/random.h"
#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/engine/fault.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// A placement is one player's piece of one type on one cell.
constexpr std::size_t mostPlacements = 400'000;
constexpr std::size_t usualTrials = 60'000;
constexpr std::int64_t statementsInAll = 200'000'000;
constexpr std::size_t crowdedPercent = 35;

template <typename Item>
bool addOnce(std::vector<Item> &items, Item item)
{
    const bool isNew = !contains(items, item);
    if (isNew)
        items.push_back(item);
    return isNew;
}

/// Puts one piece on each cell of several boards in turn, and runs its move blocks there.
/// It interprets them, since the fast path would only learn boards that never come again.
class MobilitySampler {
public:
    MobilitySampler(const Rules &rules, Piece piece, const Allowance &allowance)
        : m_rules(rules), m_piece(piece), m_layer(rules.pieces[piece.type].layer),
          m_engine(rules, Position(rules), allowance), m_board(m_engine.interpreter().position())
    {
        const std::size_t cells = rules.board.cells.size();
        m_seen.steps = m_seen.strikes = m_seen.rays = CellGraph(cells);
        m_seen.promotions.resize(cells);
        m_seen.victims.resize(rules.pieces.size());
        for (const TypeId type : rules.typeIds()) {
            if (!rules.pieces[type].isDummy && rules.pieces[type].layer == m_layer)
                m_crowd.push_back(type);
        }
    }

    Mobility sample(std::size_t crowdedBoards)
    {
        std::size_t moves = 0;
        std::size_t boards = 0;
        try {
            const std::size_t openMoves = tryBoard(0, 0);
            m_seen.averageOpen = perActiveCell(openMoves);
            tryBoard(100, 100);
            for (; boards < crowdedBoards; ++boards)
                moves += tryBoard(crowdedPercent, 50);
            m_seen.strikesUnaided = strikesLoneVictim();
        } catch (const Fault &) {
            // Rules may fail on boards that no game reaches. What was seen until then will do.
        }
        m_seen.average =
            boards > 0 ? perActiveCell(moves) / static_cast<double>(boards) : m_seen.averageOpen;
        return std::move(m_seen);
    }

private:
    double perActiveCell(std::size_t moves) const
    {
        std::size_t active = 0;
        for (std::size_t cell = 0; cell < m_seen.steps.size(); ++cell)
            active += !m_seen.steps[cell].empty() || !m_seen.strikes[cell].empty();
        return static_cast<double>(moves) / static_cast<double>(std::max<std::size_t>(active, 1));
    }

    std::size_t tryBoard(std::size_t filledPercent, std::size_t enemyPercent)
    {
        const std::vector<Cell> &cells = m_engine.interpreter().realCells();
        const TrackedPosition::Checkpoint empty = m_board.checkpoint();
        for (const Cell cell : cells) {
            if (m_random.below(100) >= filledPercent)
                continue;
            const bool isEnemy = m_random.below(100) < enemyPercent;
            const Player owner = isEnemy ? m_rules.opponentOf(m_piece.owner) : m_piece.owner;
            m_board.put(cell, m_layer, m_rules.newPiece(m_random.pick(m_crowd), owner));
        }
        std::size_t moves = 0;
        for (const Cell cell : cells) {
            const TrackedPosition::Checkpoint before = m_board.checkpoint();
            m_board.put(cell, m_layer, m_piece);
            moves += tryCell(cell, filledPercent == 0);
            m_board.rewind(before);
        }
        m_board.rewind(empty);
        return moves;
    }

    bool strikesLoneVictim()
    {
        constexpr int attempts = 40;
        const std::vector<Cell> &cells = m_engine.interpreter().realCells();
        for (int attempt = 0; attempt < attempts && !cells.empty(); ++attempt) {
            const Cell cell = m_random.pick(cells);
            const std::vector<Cell> &targets = m_seen.strikes[cell];
            const TypeId victim = m_random.pick(m_crowd);
            if (targets.empty())
                continue;
            const TrackedPosition::Checkpoint empty = m_board.checkpoint();
            m_board.put(m_random.pick(targets), m_layer,
                        m_rules.newPiece(victim, m_rules.opponentOf(m_piece.owner)));
            m_board.put(cell, m_layer, m_piece);
            tryCell(cell, false);
            m_board.rewind(empty);
            if (!m_taken.empty())
                return true;
        }
        return false;
    }

    std::size_t tryCell(Cell cell, bool isBoardEmpty)
    {
        m_reached.clear();
        m_taken.clear();
        for (const BlockId block : m_rules.code->pieces[m_piece.type].moves) {
            m_moves.clear();
            Sink sink{.moves = &m_moves};
            m_engine.interpreter().interpret({block, m_piece.owner, cell}, sink);
            const auto known = static_cast<std::ptrdiff_t>(m_reached.size());
            for (const Move &move : m_moves.moves())
                note(cell, move);
            if (isBoardEmpty && known < std::ssize(m_reached)) {
                std::vector<Cell> &rays = m_seen.rays[cell];
                rays.insert(rays.end(), m_reached.begin() + known, m_reached.end());
                rays.push_back(noCell);
            }
        }
        return m_reached.size() + m_taken.size();
    }

    void note(Cell cell, const Move &move)
    {
        for (const Cell taken : capturedCells(*m_board, move)) {
            const Piece &victim = m_board->at(taken, m_layer);
            if (!victim.exists() || !addOnce(m_taken, taken))
                continue;
            addOnce(m_seen.strikes[cell], taken);
            m_seen.victims[victim.type] = true;
        }
        if (move.kind != MoveKind::Travel || move.from != cell)
            return;
        if (addOnce(m_reached, move.to))
            addOnce(m_seen.steps[cell], move.to);
        for (const Segment &segment : move.segments) {
            if (segment.from == cell && segment.becomes != noType)
                addOnce(m_seen.promotions[cell], segment.becomes);
        }
        for (const Effect &effect : move.effects) {
            if (effect.kind == Effect::Kind::ChangeType && effect.cell == move.to)
                addOnce(m_seen.promotions[cell], effect.type());
        }
    }

    const Rules &m_rules;
    Piece m_piece;
    Layer m_layer;
    Engine m_engine;
    TrackedPosition &m_board;
    Random m_random{1};
    std::vector<TypeId> m_crowd;
    MoveList m_moves;
    std::vector<Cell> m_reached;
    std::vector<Cell> m_taken;
    Mobility m_seen;
};

} // namespace

std::vector<std::vector<Mobility>> sampleMobility(const Rules &rules,
                                                  const std::atomic<bool> *cancelled)
{
    std::vector mobility(rules.players.size(), std::vector<Mobility>(rules.pieces.size()));
    const std::size_t kinds = rules.players.size() * rules.pieces.size();
    const std::size_t placements = kinds * rules.board.cells.size();
    if (placements == 0 || placements > mostPlacements)
        return mobility;

    const std::size_t boards = std::clamp<std::size_t>(usualTrials / placements, 2, 48);
    const Allowance share{statementsInAll / static_cast<std::int64_t>(kinds), cancelled};
    for (const Player player : rules.playerIds()) {
        for (const TypeId type : rules.typeIds()) {
            if (rules.pieces[type].isDummy || rules.code->pieces[type].moves.empty())
                continue;
            mobility[player][type] =
                MobilitySampler(rules, rules.newPiece(type, player), share).sample(boards);
        }
    }
    return mobility;
}

CellGraph reversed(const CellGraph &graph)
{
    CellGraph backwards(graph.size());
    for (const Cell from : IdRange<Cell>(graph.size())) {
        for (const Cell to : graph[from])
            backwards[to].push_back(from);
    }
    return backwards;
}

Distances distancesFrom(const std::vector<Cell> &sources, const CellGraph &graph)
{
    Distances distances(graph.size(), unreachable);
    std::vector<Cell> queue = sources;
    for (const Cell source : sources)
        distances[source] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int further = distances[queue[head]] + 1;
        for (const Cell next : graph[queue[head]]) {
            if (further < distances[next]) {
                distances[next] = static_cast<std::uint8_t>(further);
                queue.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace karakuri::zrf
