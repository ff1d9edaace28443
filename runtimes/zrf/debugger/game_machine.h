#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// Rule code as it stands before the statement at which the debugger has stopped it.
struct RuleTrace {
    Position position; ///< what the code sees: a player's view, or a move half carried out
    Player mover = 0;
    TypeId type = noType; ///< of the piece whose code it is
    Cell start = noCell;
    Cell cursor = noCell;
    Cell mark = noCell;
    Cell from = noCell;
    Cell to = noCell;              ///< none until `to` has set it
    std::vector<Segment> segments; ///< that `cascade` has finished
    std::vector<Effect> effects;   ///< that wait for the next `add`
    std::vector<Cell> flagged;     ///< cells on which some position flag is set
};

/// What Program::start() gives for ZRF. One step is one ply, whose Game::notation() arrives as an
/// InputKind::Move and is written out as a line of text. An illegal move is a failure.
class GameMachine : public Machine {
public:
    /// With `keepsSecrets`, its output and variables give nothing hidden away.
    static std::unique_ptr<GameMachine> create(Game unstarted, bool keepsSecrets);

    /// Until the machine has run, this may be Game::unstarted().
    virtual const Game &game() const = 0;
    /// Whether the game's legal moves are the ones to choose from: no move is still being worked
    /// out, and no rule code is stopped.
    virtual bool isReadyForMove() const = 0;
    /// Nothing, unless the machine stands in rule code.
    virtual std::optional<RuleTrace> trace() const = 0;
};

} // namespace karakuri::zrf
