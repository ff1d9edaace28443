#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/model/rule_trace.h"

namespace karakuri::zrf {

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
