#pragma once

#include "runtimes/zrf/engine/move_list.h"
#include "runtimes/zrf/engine/registers.h"

#include <functional>

namespace karakuri::zrf {

class Interpreter;
struct Sink;

/// The jobs on which an engine spends its time, and the only door to the fast path. This class does
/// each job in the plainest way, which defines it. A subclass must give the same results in the
/// same order, though it may spend the allowance at another rate.
class Route {
public:
    using MoveTest = std::function<bool(const Move &)>;

    explicit Route(Interpreter &interpreter) : m_interpreter(interpreter) {}
    Route(const Route &) = delete;
    Route &operator=(const Route &) = delete;
    virtual ~Route() = default;

    virtual void run(const Start &start, Sink &sink);
    /// Fills an empty list with what the blocks offer in the present position.
    virtual void listOffers(bool isShopOpen, MoveList &moves);
    /// Keeps the moves after which the defender is not in check from the `next` turn.
    /// `isSafe` finds that out for one move, by making it.
    virtual void keepSafe(MoveList &moves, Player defender, const Turn &next,
                          const MoveTest &isSafe);

    /// Tries the blocks that Code::reach lists. Gives the start of one that captures on the
    /// target, or noCell.
    virtual Cell searchReach(Player attacker, Cell target, MoveType moveType);
    /// The first cell from `first` on with a piece that the player must guard, or noCell.
    virtual Cell nextGuarded(Player player, Cell first) const;

    /// Adds the cells that the player's pieces cover for a region.
    virtual void cover(std::size_t region, Player player, CellSet &covered);
    /// May erase cells on which the condition fails. True if it holds on all that are left.
    virtual bool narrow(const Expression &condition, Player mover, CellSet &cells);
    /// An index into Code::goals. No clause before it holds, unless the position is a checkmate, a
    /// stalemate or a repetition.
    virtual std::size_t firstGoalThatMayHold() const { return 0; }

protected:
    Interpreter &interpreter() const { return m_interpreter; }

private:
    Interpreter &m_interpreter;
    std::vector<Start> m_starts;
};

} // namespace karakuri::zrf
