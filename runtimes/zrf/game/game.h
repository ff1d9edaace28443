#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/game/shared_list.h"
#include "runtimes/zrf/game/view.h"
#include "runtimes/zrf/model/allowance.h"
#include "runtimes/zrf/model/event.h"
#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/outcome.h"
#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// What one player may know of a move.
struct Observation {
    std::string notation; ///< "?" if the move is concealed
    bool isConcealed = false;
    std::vector<Event> events;
};

/// A move that has been played. Each step of a chain, each purchase and each pass is one.
struct Ply {
    Move move;
    Player chooser = 0;
    int number = 1; ///< it goes up each time that the turn order repeats
    Observation truth;
    std::vector<Observation> observations; ///< by viewer; empty if the rules hide nothing

    const Observation &observedBy(Player viewer) const
    {
        return viewer < observations.size() ? observations[viewer] : truth;
    }
};

struct Activation;

/// A game from its first position to its present one. A copy shares the past, and is cheap.
///
/// Rule code can fail or be cancelled. The game then has a fault(), and no legal moves.
class Game {
public:
    /// Starts from the rules' own set-up, unless a position is given.
    explicit Game(std::shared_ptr<const Rules> rules, std::optional<Position> start = {},
                  const Allowance &allowance = {});

    /// A game that shows its first position but has run no rule code, and so has no moves.
    static Game unstarted(std::shared_ptr<const Rules> rules, std::optional<Position> start);

    const Rules &rules() const { return *m_rules; }
    const std::shared_ptr<const Rules> &sharedRules() const { return m_rules; }

    /// The true position. Whatever a player will see is drawn from view() instead.
    const Position &position() const { return m_position; }
    View view(Player viewer) const { return viewOf(*m_rules, m_position, viewer); }
    const Turn &turn() const { return m_rules->turnOf(m_position); }
    /// The position that was given to start from, if any.
    const std::optional<Position> &customStart() const { return m_customStart; }

    /// Worked out on the view of the player who chooses. Empty once the game has ended.
    const std::vector<Move> &legalMoves() const { return m_present->moves; }
    /// For each legal move. No two are alike.
    const std::vector<std::string> &notations() const { return m_present->notations; }
    /// Takes a legal move, a resignation or an agreed draw.
    std::string notation(const Move &move) const;
    /// Also understands Zillions' own spelling, and a bare "e2-e4" that fits one move only.
    Result<Move> findMove(std::string_view notation) const;

    const std::optional<Outcome> &outcome() const { return m_outcome; }
    const std::optional<Diagnostic> &fault() const { return m_fault; }
    /// Whether the fault is only that the allowance ran out or was cancelled.
    bool wasInterrupted() const { return m_wasInterrupted; }

    /// Takes a legal move, a resignation or an agreed draw.
    void play(const Move &move, const Allowance &allowance = {});
    /// Takes back the last ply, of which there must be one.
    void undo(const Allowance &allowance = {});

    std::size_t plyCount() const { return m_past.size(); }
    const Ply &ply(std::size_t index) const;
    /// The true position after that many plies.
    Position positionAfter(std::size_t plies) const;
    /// The hash of each position in which a turn has begun, for counting repetitions.
    const std::vector<std::uint64_t> &turnHashes() const { return *m_turnHashes; }
    /// The code that ran on the true position to bring the present one about, for the debugger.
    const std::vector<Activation> &latestRuns() const { return m_present->runs; }

    std::size_t memoryUsed() const;

private:
    struct PastPly;
    struct Present {
        std::vector<Move> moves;
        std::vector<std::string> notations;
        std::vector<Activation> runs;
    };

    Game() = default;
    template <typename Work>
    void catchFault(const Work &work);
    void takePosition(class Engine &engine, std::vector<Activation> runs);

    std::shared_ptr<const Rules> m_rules;
    std::optional<Position> m_customStart;
    Position m_position;
    SharedList<std::shared_ptr<const PastPly>> m_past;
    std::shared_ptr<const std::vector<std::uint64_t>> m_turnHashes;
    std::shared_ptr<const Present> m_present;
    std::optional<Outcome> m_outcome;
    std::optional<Diagnostic> m_fault;
    bool m_wasInterrupted = false;
};

} // namespace karakuri::zrf
