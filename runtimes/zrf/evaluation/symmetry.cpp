#include "runtimes/zrf/evaluation/symmetry.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/engine/goals.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/model/placement.h"

#include <numeric>

namespace karakuri::zrf {

namespace {

constexpr std::size_t positionsTried = 32;
constexpr std::size_t positionsPerDisagreement = 10;

class SymmetryTest {
public:
    SymmetryTest(const Rules &rules, const Symmetry &symmetry, const std::atomic<bool> *cancelled)
        : m_rules(rules), m_symmetry(symmetry), m_allowance{.cancelled = cancelled}
    {}

    bool passes(const Playouts &playouts) const
    {
        try {
            return keepsGoalCells() && !playouts.examples.empty() &&
                   mostly(playouts.examples, &SymmetryTest::keepsMoves) &&
                   mostly(playouts.endings, &SymmetryTest::keepsWinner);
        } catch (const Fault &) {
            return false;
        }
    }

private:
    template <typename Item>
    bool mostly(const std::vector<Item> &items,
                bool (SymmetryTest::*test)(const Item &) const) const
    {
        const std::size_t count = std::min(items.size(), positionsTried);
        std::size_t failures = 0;
        for (std::size_t index = 0; index < count; ++index) {
            if (!(this->*test)(items[index]) && ++failures > count / positionsPerDisagreement)
                return false;
        }
        return true;
    }

    bool keepsGoalCells() const
    {
        bool isKept = true;
        for (const Player player : IdRange<Player>(m_rules.goalCells.size())) {
            const CellSet &images = m_rules.goalCells[m_symmetry.players[player]];
            m_rules.goalCells[player].forEach(
                [&](Cell cell) { isKept &= images[m_symmetry(cell)]; });
        }
        return isKept;
    }

    bool keepsMoves(const Playouts::Example &example) const
    {
        FastEngine engine(m_rules, imageOf(example.position), m_allowance);
        MoveList moves;
        engine.listMoves(moves);
        std::uint64_t balance = 0;
        for (const Move &move : example.moves)
            balance += hashCombine(m_symmetry(move.from), m_symmetry(move.to));
        for (const Move &move : moves.moves())
            balance -= hashCombine(move.from, move.to);
        return balance == 0;
    }

    bool keepsWinner(const Playouts::Ending &ending) const
    {
        const Player winner = winnerOf(ending.last);
        return winnerOf(imageOf(ending.last)) ==
               (winner == noPlayer ? noPlayer : m_symmetry.players[winner]);
    }

    Player winnerOf(const Position &position) const
    {
        FastEngine engine(m_rules, position, m_allowance);
        return engine.outcomeWithoutMoves().winner;
    }

    Position imageOf(const Position &position) const
    {
        Position image = blankPosition(m_rules);
        for (auto [cell, layer, piece] : placementsIn(m_rules, position)) {
            piece.owner = m_symmetry.players[piece.owner];
            image.put(m_symmetry(cell), layer, piece);
        }
        for (const Player player : m_rules.playerIds()) {
            const Player other = m_symmetry.players[player];
            for (const TypeId type : m_rules.typeIds())
                image.setPool(other, type, position.pool(player, type));
            for (const Counter &counter : m_rules.counters)
                image.setCounter(counter.slotOf(other), position.counter(counter.slotOf(player)));
        }
        TurnState state = position.turnState();
        state.turn = imageOf(state.turn);
        for (Cell *cell : {&state.lastFrom, &state.lastTo, &state.chainCell})
            *cell = m_symmetry(*cell);
        image.setTurnState(state);
        return image;
    }

    /// The next turn of the same kind in which the other side chooses, if the sides are swapped.
    std::uint16_t imageOf(std::uint16_t turn) const
    {
        const Turn &original = m_rules.turns[turn];
        for (std::size_t later = 0; later < m_rules.turns.size(); ++later) {
            const std::size_t index = (turn + later) % m_rules.turns.size();
            const Turn &other = m_rules.turns[index];
            if (other.chooser == m_symmetry.players[original.chooser] &&
                other.mover == m_symmetry.players[original.mover] &&
                other.moveType == original.moveType)
                return static_cast<std::uint16_t>(index);
        }
        return turn;
    }

    const Rules &m_rules;
    const Symmetry &m_symmetry;
    Allowance m_allowance;
};

} // namespace

std::vector<Symmetry> findSymmetries(const Rules &rules, const Geometry &geometry,
                                     const Playouts &playouts, const std::atomic<bool> *cancelled)
{
    const std::vector<Player> contestants = contestantsOf(rules);
    std::vector<Player> players(rules.players.size());
    std::iota(players.begin(), players.end(), Player{0});

    std::vector<Symmetry> found{{geometry.reoriented(0), players}};
    const auto consider = [&](Symmetry symmetry) {
        const bool isKnown = std::any_of(found.begin(), found.end(), [&](const Symmetry &known) {
            return known.swapsSides == symmetry.swapsSides && known.cells == symmetry.cells;
        });
        if (!isKnown && SymmetryTest(rules, symmetry, cancelled).passes(playouts))
            found.push_back(std::move(symmetry));
    };
    for (int orientation = 0; orientation < Geometry::orientations; ++orientation) {
        Symmetry symmetry{geometry.reoriented(orientation), players};
        consider(symmetry);
        if (contestants.size() == 2) {
            std::swap(symmetry.players[contestants[0]], symmetry.players[contestants[1]]);
            symmetry.swapsSides = true;
            consider(symmetry);
        }
    }
    return found;
}

} // namespace karakuri::zrf
