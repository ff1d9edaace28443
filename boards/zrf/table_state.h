#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/outcome.h"
#include "runtimes/zrf/model/rule_trace.h"
#include "runtimes/zrf/model/rules.h"
#include "runtimes/zrf/model/view.h"

namespace karakuri::zrf {

enum class Seat { Person, Computer, Program };

/// All that a GameTable is given: one moment of a game, as the one at the screen may know it.
/// Nothing here leads to the game itself, so the table has no secret to give away.
struct TableState {
    std::shared_ptr<const Rules> rules; ///< null until they have compiled
    View view;
    std::optional<RuleTrace> trace; ///< its position is that of the view
    std::optional<Outcome> outcome;
    std::optional<Diagnostic> fault;

    std::vector<Move> moves;            ///< empty unless the viewer may make one
    std::vector<std::string> notations; ///< for each of the moves
    bool canTakeBackPurchase = false;

    std::vector<Cell> lastMove;
    std::vector<Message> announcements; ///< since the last turn began

    bool isStarted = false;
    bool isLive = false;      ///< the game waits for a new move, as against showing an old one
    bool isFirstTurn = false; ///< the player to move has done nothing since the usual set-up

    std::vector<Seat> seats; ///< by player
    std::optional<Player> chosenViewer;
    std::optional<Player> coveredFor; ///< the table stays hidden until this player is at the screen
    bool offersHandOver = false;

    Player chooser() const { return rules->turnOf(view.position).chooser; }
    /// The one person who plays, if all the other sides are played by machines.
    std::optional<Player> soloist() const;
    /// From whose side things are told: the viewer, or else the soloist, or else whoever is to
    /// move.
    Player home() const;
    /// The variant that a person's win opens, in rules with "progressive levels".
    std::optional<std::string> nextLevel() const;
};

} // namespace karakuri::zrf
