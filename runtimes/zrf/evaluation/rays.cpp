#include "runtimes/zrf/evaluation/rays.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/engine/fault.h"

namespace karakuri::zrf {

namespace {

constexpr std::int64_t statementsForRays = 200'000;

/// Finds one piece's rays on one cell, by putting victims in its way.
class RayFinder {
public:
    RayFinder(TestBoard &board, const Piece &piece, Cell cell, const Piece &victim)
        : m_board(board), m_piece(piece), m_cell(cell), m_victim(victim)
    {}

    Rays find(std::span<const BlockId> blocks)
    {
        m_board.clear();
        std::vector<std::vector<Cell>> lines;
        std::vector<BlockId> silent;
        for (const BlockId &block : blocks) {
            TestBoard::Findings findings = m_board.run(m_piece, m_cell, {&block, 1});
            m_rays.promotions.insert(m_rays.promotions.end(), findings.promotions.begin(),
                                     findings.promotions.end());
            if (findings.reached.empty()) {
                silent.push_back(block);
                continue;
            }
            addLine(block, findings.reached);
            lines.push_back(std::move(findings.reached));
        }
        if (!silent.empty())
            addCaptures(silent, lines);
        for (const auto &[word, leaps] : m_leaps)
            m_rays.runs.push_back(leaps);
        return std::move(m_rays);
    }

private:
    struct Stop {
        Cell cell = noCell;
        bool isStruck = false;
        bool blocks = false;
    };

    void addLine(BlockId block, const std::vector<Cell> &line)
    {
        std::vector<Stop> stops;
        bool isSlide = false;
        for (auto cell = line.begin(); cell != line.end(); ++cell) {
            const TestBoard::Findings findings = tryWith({&block, 1}, {*cell});
            const bool blocks = cell + 1 != line.end() &&
                                std::find_first_of(cell + 1, line.end(), findings.reached.begin(),
                                                   findings.reached.end()) == line.end();
            stops.push_back({*cell, contains(findings.taken, *cell), blocks});
            isSlide |= blocks;
        }
        if (isSlide) {
            addSlide(stops);
        } else {
            for (const Stop &stop : stops)
                mark(leapsTo(stop.cell), stop);
        }
        if (!stops.back().isStruck)
            addIfHop({&block, 1}, line);
    }

    void addSlide(const std::vector<Stop> &stops)
    {
        std::vector<Rays::Run> &runs = m_rays.runs;
        const std::size_t first = runs.size();
        Cell previous = noCell;
        for (const Stop &stop : stops) {
            const auto word = static_cast<std::uint16_t>(stop.cell / flagsInWord);
            const bool descends = stop.cell < previous;
            const bool goesOn =
                previous != noCell && runs.back().word == word &&
                (std::has_single_bit(runs.back().steps) || runs.back().descends == descends);
            if (goesOn)
                runs.back().descends = descends;
            else
                runs.push_back({.word = word});
            mark(runs.back(), stop);
            previous = stop.cell;
        }
        for (std::size_t index = first; index < runs.size(); ++index)
            runs[index].rest = static_cast<std::uint16_t>(runs.size() - 1 - index);
    }

    /// For the blocks that offer nothing on an empty board, such as a pawn's capture.
    void addCaptures(std::span<const BlockId> blocks, const std::vector<std::vector<Cell>> &lines)
    {
        m_board.fill(m_victim);
        std::vector<Cell> candidates = m_board.run(m_piece, m_cell, blocks).taken;
        m_board.clear();
        for (const std::vector<Cell> &line : lines) {
            candidates.push_back(line.front());
            addIfHop(blocks, line);
        }
        for (const Cell cell : candidates) {
            if (contains(tryWith(blocks, {cell}).taken, cell))
                leapsTo(cell).strikes |= bitOf(cell);
        }
    }

    void addIfHop(std::span<const BlockId> blocks, const std::vector<Cell> &line)
    {
        if (line.size() > 1 &&
            contains(tryWith(blocks, {line.front(), line.back()}).taken, line.back()))
            m_rays.hops.push_back(line);
    }

    TestBoard::Findings tryWith(std::span<const BlockId> blocks,
                                std::initializer_list<Cell> victims)
    {
        return m_board.run(m_piece, m_cell, blocks, victims, m_victim);
    }

    Rays::Run &leapsTo(Cell cell)
    {
        const auto word = static_cast<std::uint16_t>(cell / flagsInWord);
        return m_leaps.try_emplace(word, Rays::Run{.word = word}).first->second;
    }

    static void mark(Rays::Run &run, const Stop &stop)
    {
        run.steps |= bitOf(stop.cell);
        run.strikes |= stop.isStruck ? bitOf(stop.cell) : 0;
        run.blockable |= stop.blocks ? bitOf(stop.cell) : 0;
    }

    TestBoard &m_board;
    Piece m_piece;
    Cell m_cell;
    Piece m_victim;
    Rays m_rays;
    std::map<std::uint16_t, Rays::Run> m_leaps;
};

} // namespace

RayCache::RayCache(const Rules &rules, const std::vector<Mobility> &mobility)
    : m_rules(rules), m_typeCount(rules.pieces.size()), m_board(rules, {statementsForRays}),
      m_varieties(rules.players.size() * rules.pieces.size())
{
    for (const TypeId type : rules.typeIds()) {
        const std::vector<bool> &victims = mobility[type].victims;
        m_victims.push_back(
            mobility[type].canTake(type)
                ? type
                : TypeId(std::find(victims.begin(), victims.end(), true) - victims.begin()));
    }
}

RayCache::Variety &RayCache::addVariety(std::vector<Variety> &varieties,
                                        AttributeSet attributes) const
{
    Variety &variety = varieties.emplace_back();
    variety.attributes = attributes;
    variety.rays.resize(m_rules.board.cells.size());
    return variety;
}

std::unique_ptr<const Rays> RayCache::findRays(const Piece &piece, Cell cell)
{
    const Piece victim = m_rules.newPiece(m_victims[piece.type], m_rules.opponentOf(piece.owner));
    try {
        RayFinder finder(m_board, piece, cell, victim);
        return std::make_unique<const Rays>(finder.find(m_rules.code->pieces[piece.type].moves));
    } catch (const Fault &) {
        // Rules that fail or take long on a bare board get no rays there.
        return std::make_unique<const Rays>();
    }
}

void RayCache::findJourneys(Variety &variety, const Piece &piece, Cell cell)
{
    if (variety.steps.empty()) {
        variety.steps.resize(variety.rays.size());
        variety.journeys.resize(variety.rays.size());
        try {
            for (const Cell from : m_board.cells()) {
                m_board.clear();
                variety.steps[from] =
                    m_board.run(piece, from, m_rules.code->pieces[piece.type].moves).reached;
            }
        } catch (const Fault &) {
            // As with rays.
        }
    }
    variety.journeys[cell] = distancesFrom({cell}, variety.steps);
}

} // namespace karakuri::zrf
