#pragma once

#include "runtimes/zrf/fast/check_screen.h"
#include "runtimes/zrf/fast/lister.h"

namespace karakuri::zrf {

/// Gives what the interpreter would, in the same order, by following plans instead of running
/// blocks. It knows no game. While it exists, the interpreter hands it every block.
class FastPath {
public:
    explicit FastPath(Interpreter &interpreter);
    FastPath(const FastPath &) = delete;
    FastPath &operator=(const FastPath &) = delete;
    ~FastPath();

    /// False for rules so vast that an engine would be slow to make.
    static bool suits(const Rules &rules);

    /// To be called before a list is filled.
    void beginListing() { m_preparation->plans.beginListing(); }
    /// See Lister::list().
    bool list(const Turn &turn, std::span<const std::optional<Number>> prices, MoveList &moves)
    {
        return m_lister.list(turn, prices, moves);
    }
    void run(const PlanKey &key, Sink &sink);

    /// Among the blocks that Code::reach lists, the start of the first that captures the target.
    Cell searchReach(Player attacker, Cell target, MoveType moveType);
    /// The first cell from this one on that holds a piece which the player must guard, or noCell.
    Cell nextGuarded(Player player, Cell firstCell) const;
    CheckScreen &checks() { return m_checks; }

    Sieve &sieve() { return m_sieve; }
    /// Adds the cells that the player's pieces cover.
    void cover(std::size_t region, Player player, CellSet &covered);

    /// See GoalScreen.
    std::size_t firstGoalThatMayHold() const;

private:
    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Position &m_position;
    const Shelf<Preparation>::Loan m_preparation;
    Occupancy m_occupancy;
    CheckScreen m_checks;
    Runner m_runner;
    Walker m_walker;
    Memos m_memos;
    Sieve m_sieve;
    Lister m_lister;
};

} // namespace karakuri::zrf
