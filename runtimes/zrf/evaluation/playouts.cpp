#include "runtimes/zrf/evaluation/playouts.h"

#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/fast/fast_path.h"

#include <cmath>

namespace karakuri::zrf {

namespace {

constexpr int gamesWanted = 64;
constexpr std::size_t examplesWanted = 128;
constexpr std::size_t longestGame = 300;
constexpr std::int64_t statementsForPlayouts = 4'000'000;
constexpr std::size_t pliesBeforeEnd = 3;

class PlayoutRunner {
public:
    PlayoutRunner(const Rules &rules, const std::atomic<bool> *cancelled)
        : m_rules(rules), m_engine(rules, rules.setup, {statementsForPlayouts, cancelled}),
          m_ownership(rules.board.cells.size())
    {
        useFastPath(m_engine.interpreter(), m_caches);
    }

    Playouts run()
    {
        try {
            MoveLog log;
            m_engine.startGame(log);
            while (m_games < gamesWanted)
                playGame();
        } catch (const Fault &) {
            // Slow rules get fewer games. A real fault is reported when a real game meets it.
        }
        const double halfGame = m_plies / std::max(m_games, 1) / 2;
        for (const Ownership &ownership : m_ownership)
            m_found.permanence.push_back(
                std::exp(-halfGame * ownership.losses / (ownership.plies + 1)));
        m_random.shuffle(m_found.examples);
        return std::move(m_found);
    }

private:
    struct Ownership {
        Player owner = noPlayer;
        double plies = 0;
        double losses = 0;
    };

    void playGame()
    {
        ++m_games;
        for (Ownership &ownership : m_ownership)
            ownership.owner = noPlayer;
        std::vector<Engine::Undo> undos;
        std::optional<Outcome> outcome;
        while (!outcome && undos.size() < longestGame) {
            m_engine.listMoves(m_moves);
            if (m_moves.isEmpty()) {
                outcome = m_engine.outcomeWithoutMoves();
                break;
            }
            noteExample();
            undos.push_back(m_engine.make(m_moves.moves()[m_random.below(m_moves.size())]));
            outcome = m_engine.outcome();
            noteOwners();
        }
        const Position last = m_engine.position();
        for (std::size_t back = 1; !undos.empty(); ++back, undos.pop_back()) {
            m_engine.unmake(undos.back());
            if (back == pliesBeforeEnd && outcome && outcome->winner != noPlayer)
                m_found.endings.push_back({m_engine.position(), last, outcome->winner});
        }
    }

    /// Reservoir sampling, which gives each position an equal chance.
    void noteExample()
    {
        if (m_rules.players[m_engine.turn().chooser].isRandom)
            return;
        std::vector<Playouts::Example> &examples = m_found.examples;
        std::size_t index = m_random.below(++m_choices);
        if (examples.size() < examplesWanted) {
            index = examples.size();
            examples.emplace_back();
        }
        if (index < examples.size())
            examples[index] = {m_engine.position(),
                               {m_moves.moves().begin(), m_moves.moves().end()}};
    }

    void noteOwners()
    {
        ++m_plies;
        m_engine.interpreter().spend(std::ssize(m_ownership));
        for (const Cell cell : IdRange<Cell>(m_ownership.size())) {
            Ownership &ownership = m_ownership[cell];
            const Player owner = m_engine.position().at(cell).owner;
            if (ownership.owner != noPlayer) {
                ++ownership.plies;
                ownership.losses += owner != ownership.owner;
            }
            ownership.owner = owner;
        }
    }

    const Rules &m_rules;
    /// A warm cache spends less of the allowance, so with the shared one the number of games would
    /// depend on what had been played before.
    CachePool m_caches;
    Engine m_engine;
    Random m_random{1};
    MoveList m_moves;
    std::vector<Ownership> m_ownership;
    int m_games = 0;
    double m_plies = 0;
    std::size_t m_choices = 0;
    Playouts m_found;
};

} // namespace

Playouts runPlayouts(const Rules &rules, const std::atomic<bool> *cancelled)
{
    return PlayoutRunner(rules, cancelled).run();
}

} // namespace karakuri::zrf
