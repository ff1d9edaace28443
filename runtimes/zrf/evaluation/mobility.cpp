#include "runtimes/zrf/evaluation/mobility.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/evaluation/test_board.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t crowdedBoards = 12;
constexpr std::size_t cellsPerBoard = 16;
constexpr std::size_t crowdedPercent = 35;
constexpr std::int64_t statementsForMobility = 60'000'000;
/// Beyond this, trying each type against each other takes too long.
constexpr std::size_t mostTypesToPair = 48;

class MobilitySampler {
public:
    MobilitySampler(const Rules &rules, const std::atomic<bool> *cancelled)
        : m_rules(rules), m_board(rules, {statementsForMobility / std::ssize(rules.pieces) /
                                              static_cast<std::int64_t>(crowdedBoards),
                                          cancelled})
    {
        for (const TypeId type : rules.typeIds()) {
            if (!rules.pieces[type].isDummy && rules.pieces[type].layer == 0)
                m_crowd.push_back(type);
        }
    }

    std::vector<Mobility> sample()
    {
        std::vector<Mobility> mobility(m_rules.pieces.size());
        if (m_crowd.empty() || m_board.cells().empty())
            return mobility;
        for (const TypeId type : m_rules.typeIds()) {
            try {
                if (m_rules.pieces[type].layer > 0)
                    mobility[type].obstructs = obstructs(type);
                if (m_rules.pieces[type].isDummy || blocksOf(type).empty())
                    continue;
                countMoves(type, mobility[type]);
                if (m_rules.pieces.size() <= mostTypesToPair)
                    mobility[type].victims = typesTakenBy(type);
            } catch (const Fault &) {
                // What was seen until then will do.
            }
        }
        return mobility;
    }

private:
    const std::vector<BlockId> &blocksOf(TypeId type) const
    {
        return m_rules.code->pieces[type].moves;
    }
    Piece own(TypeId type) const { return m_rules.newPiece(type, m_rules.turns.back().mover); }
    Piece enemy(TypeId type) const
    {
        return m_rules.newPiece(type, m_rules.opponentOf(m_rules.turns.back().mover));
    }

    /// Every type meets the same boards, so that luck does not set them apart.
    void countMoves(TypeId type, Mobility &mobility)
    {
        Random random(1);
        double steps = 0;
        double captures = 0;
        for (std::size_t boards = 1; boards <= crowdedBoards; ++boards) {
            m_board.clear();
            for (const Cell cell : m_board.cells()) {
                const TypeId other = random.pick(m_crowd);
                if (random.below(100) < crowdedPercent)
                    m_board.put(cell, random.below(2) == 0 ? own(other) : enemy(other));
            }
            for (std::size_t trial = 0; trial < cellsPerBoard; ++trial) {
                const TestBoard::Findings findings =
                    m_board.run(own(type), random.pick(m_board.cells()), blocksOf(type));
                steps += static_cast<double>(findings.reached.size());
                captures += static_cast<double>(findings.taken.size());
            }
            const auto trials = static_cast<double>(boards * cellsPerBoard);
            mobility.steps = steps / trials;
            mobility.average = (steps + captures) / trials;
        }
    }

    /// A piece that takes nothing on a full board, as one that jumps, is thought to spare nothing.
    std::vector<bool> typesTakenBy(TypeId type)
    {
        constexpr int trials = 4;
        std::vector<bool> victims(m_rules.pieces.size());
        bool takesAny = false;
        for (const TypeId victim : m_crowd) {
            Random random(1);
            m_board.clear();
            m_board.fill(enemy(victim));
            for (int trial = 0; trial < trials && !victims[victim]; ++trial) {
                const Cell cell = random.pick(m_board.cells());
                victims[victim] = !m_board.run(own(type), cell, blocksOf(type)).taken.empty();
            }
            takesAny |= victims[victim];
        }
        return takesAny ? victims : std::vector<bool>();
    }

    /// Whether a board full of the type leaves some other piece fewer cells to go to.
    bool obstructs(TypeId type)
    {
        const Cell cell = m_board.cells()[m_board.cells().size() / 2];
        const auto stepsOfAll = [&] {
            std::size_t steps = 0;
            for (const TypeId other :
                 std::span(m_crowd).first(std::min(m_crowd.size(), mostTypesToPair)))
                steps += m_board.run(own(other), cell, blocksOf(other)).reached.size();
            return steps;
        };
        m_board.clear();
        const std::size_t unhindered = stepsOfAll();
        m_board.fill(enemy(type));
        return stepsOfAll() < unhindered;
    }

    const Rules &m_rules;
    TestBoard m_board;
    std::vector<TypeId> m_crowd;
};

} // namespace

std::vector<Mobility> sampleMobility(const Rules &rules, const std::atomic<bool> *cancelled)
{
    return rules.pieces.empty() ? std::vector<Mobility>()
                                : MobilitySampler(rules, cancelled).sample();
}

} // namespace karakuri::zrf
