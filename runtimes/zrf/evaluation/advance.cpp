#include "runtimes/zrf/evaluation/advance.h"

namespace karakuri::zrf {

namespace {

/// Each needs its rays to be found.
constexpr std::size_t mostCellsTried = 12'000;
constexpr std::size_t mostCellsForLanes = 256;

/// What a piece can do from each cell of an empty board.
struct Ways {
    CellGraph steps;
    CellGraph strikes;
};

/// How many steps lead from each cell to the nearest of the targets.
Distances distancesTo(const std::vector<Cell> &targets, const CellGraph &steps)
{
    return targets.empty() ? Distances() : distancesFrom(targets, reversed(steps));
}

/// Where one or more steps lead.
CellSet cellsAhead(Cell start, const CellGraph &steps)
{
    CellSet ahead(steps.size());
    for (std::vector queue{start}; !queue.empty();) {
        const Cell cell = queue.back();
        queue.pop_back();
        for (const Cell next : steps[cell]) {
            if (!ahead[next])
                queue.push_back(next);
            ahead.insert(next);
        }
    }
    return ahead;
}

/// Where a piece could ever take, on its way from the start.
CellSet cellsStruck(Cell start, const Ways &ways)
{
    CellSet visited = cellsAhead(start, ways.steps);
    visited.insert(start);
    CellSet struck(visited.size());
    visited.forEach([&](Cell cell) {
        for (const Cell target : ways.strikes[cell])
            struck.insert(target);
    });
    return struck;
}

bool overlap(const CellSet &a, const CellSet &b)
{
    CellSet rest = a;
    rest.erase(b);
    return rest != a;
}

bool neverReturns(const Ways &ways)
{
    for (const Cell cell : IdRange<Cell>(ways.steps.size())) {
        if (cellsAhead(cell, ways.steps)[cell])
            return false;
    }
    return true;
}

std::vector<Advance::Lane> lanesOf(const Ways &own, const Ways &enemy)
{
    const std::size_t cells = own.steps.size();
    std::vector<Advance::Lane> lanes;
    for (const Cell cell : IdRange<Cell>(cells))
        lanes.push_back({cellsAhead(cell, own.steps), CellSet(cells), CellSet(cells)});
    for (const Cell other : IdRange<Cell>(cells)) {
        const CellSet guarded = cellsStruck(other, own);
        CellSet denied = cellsStruck(other, enemy);
        denied.insert(other);
        for (const Cell cell : IdRange<Cell>(cells)) {
            Advance::Lane &lane = lanes[cell];
            if (overlap(lane.ahead, denied))
                lane.stoppers.insert(other);
            if (other != cell && overlap(lane.ahead, guarded))
                lane.supporters.insert(other);
        }
    }
    return lanes;
}

bool mayPromote(const Code &code, TypeId type)
{
    for (const BlockId id : code.pieces[type].moves) {
        for (Address address = code.blocks[id].entry; address < code.blocks[id].end; ++address) {
            const Statement &statement = code.statements[address];
            if (statement.op == Statement::Op::ChangeType ||
                (statement.op == Statement::Op::Add &&
                 !code.additions[statement.subject].types.empty()))
                return true;
        }
    }
    return false;
}

std::vector<Cell> destinationsOf(const Aims &aims, TypeId type, int sign)
{
    std::vector<Cell> cells;
    for (const Destination &destination : aims.destinations) {
        if (destination.type == type && destination.sign == sign)
            cells.insert(cells.end(), destination.cells.begin(), destination.cells.end());
    }
    return cells;
}

class AdvanceFinder {
public:
    AdvanceFinder(const Rules &rules, const std::vector<Score> &worths, RayCache &rays)
        : m_rules(rules), m_worths(worths), m_rays(rays), m_nothing(rules.board.cells.size()),
          m_advances(rules.players.size(), std::vector<Advance>(rules.pieces.size()))
    {}

    void study(const Piece &piece, const Aims &aims)
    {
        const std::vector<Cell> wins = destinationsOf(aims, piece.type, 1);
        const std::vector<Cell> losses = destinationsOf(aims, piece.type, -1);
        const std::size_t cells = m_rules.board.cells.size();
        if (m_rules.code->pieces[piece.type].moves.empty() || m_tried + cells > mostCellsTried ||
            (wins.empty() && losses.empty() && !mayPromote(*m_rules.code, piece.type)))
            return;
        m_tried += cells;

        Advance &advance = m_advances[piece.owner][piece.type];
        Ways ways{CellGraph(cells), CellGraph(cells)};
        std::vector<Cell> thresholds;
        for (const Cell cell : m_rules.board.cellIds()) {
            if (const Score gain = tryCell(piece, cell, ways); gain > 0) {
                advance.promotionGain = std::max(advance.promotionGain, gain);
                thresholds.push_back(cell);
            }
        }
        advance.toPromotion = distancesTo(thresholds, ways.steps);
        advance.toWin = distancesTo(wins, ways.steps);
        advance.toLoss = distancesTo(losses, ways.steps);
        if (cells > mostCellsForLanes || advance.toTarget().empty() || !neverReturns(ways))
            return;
        const auto known = m_pawns.find(piece.owner);
        if (known == m_pawns.end() || m_worths[piece.type] < m_worths[known->second.first])
            m_pawns[piece.owner] = {piece.type, std::move(ways)};
    }

    std::vector<std::vector<Advance>> finish()
    {
        for (const auto &[player, pawn] : m_pawns) {
            const auto enemy = m_pawns.find(m_rules.opponentOf(player));
            if (enemy != m_pawns.end())
                m_advances[player][pawn.first].lanes = lanesOf(pawn.second, enemy->second.second);
        }
        return std::move(m_advances);
    }

private:
    /// Gives what the best promotion from there would gain.
    Score tryCell(const Piece &piece, Cell cell, Ways &ways)
    {
        if (!m_rules.board.cells[cell].isReal())
            return 0;
        const Rays &rays = m_rays.of(piece, cell);
        rays.follow(m_nothing.words().data(), [&](std::size_t word, Word steps, Word strikes) {
            forEachFlag(word, steps, [&](auto to) { ways.steps[cell].push_back(Cell(to)); });
            forEachFlag(word, strikes, [&](auto to) { ways.strikes[cell].push_back(Cell(to)); });
        });
        Score gain = 0;
        for (const TypeId type : rays.promotions)
            gain = std::max(gain, m_worths[type] - m_worths[piece.type]);
        return gain;
    }

    const Rules &m_rules;
    const std::vector<Score> &m_worths;
    RayCache &m_rays;
    CellSet m_nothing;
    std::vector<std::vector<Advance>> m_advances;
    std::map<Player, std::pair<TypeId, Ways>> m_pawns;
    std::size_t m_tried = 0;
};

} // namespace

std::vector<std::vector<Advance>> findAdvances(const Rules &rules, const std::vector<Aims> &aims,
                                               const std::vector<Score> &worths, RayCache &rays,
                                               const std::atomic<bool> *cancelled)
{
    AdvanceFinder finder(rules, worths, rays);
    for (const TypeId type : rules.typeIds()) {
        for (const Player player : contestantsOf(rules)) {
            if (!cancelled || !cancelled->load())
                finder.study(rules.newPiece(type, player), aims[player]);
        }
    }
    return finder.finish();
}

} // namespace karakuri::zrf
