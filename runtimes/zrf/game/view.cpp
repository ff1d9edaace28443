#include "runtimes/zrf/game/view.h"

#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/model/placement.h"

#include <algorithm>
#include <set>

namespace karakuri::zrf {

namespace {

/// A view is drawn while the window waits, so it may take only a moment.
constexpr Allowance allowanceForView{4'000'000};

/// When the rules cannot say what is hidden, all that might be is.
Position withoutHideables(const Rules &rules, Position position, Player viewer)
{
    for (const Placement &placed : placementsIn(rules, position)) {
        if (placed.piece.owner != viewer && rules.code->pieces[placed.piece.type].hiddenWhen)
            position.put(placed.cell, placed.layer, {});
    }
    position.setTurnState({.turn = position.turnState().turn});
    return position;
}

void workOut(const Rules &rules, View &view)
{
    FastEngine engine(rules, view.position, allowanceForView);
    Interpreter &interpreter = engine.interpreter();
    for (const Player player : rules.playerIds()) {
        for (std::size_t region = 0; region < view.regions.size(); ++region)
            view.regions[region][player] = interpreter.region(region, player);
        for (std::size_t readout = 0; readout < view.readouts.size(); ++readout)
            view.readouts[readout][player] =
                interpreter.valueFor(player, rules.code->readouts[readout]);
        for (std::size_t item = 0; item < view.prices.size(); ++item)
            view.prices[item][player] =
                std::max(interpreter.valueFor(player, rules.code->items[item].price), 0);
    }
    for (const Threat &threat : engine.threatsTo(engine.turn().chooser))
        view.checks.push_back(threat.target);
}

} // namespace

Position positionSeenBy(const Rules &rules, const Position &position, Player viewer)
{
    if (!rules.hidesPieces || viewer == allSeeing)
        return position;
    try {
        FastEngine engine(rules, position, allowanceForView);
        conceal(engine.interpreter(), viewer);
        return engine.position();
    } catch (const Fault &) {
        return withoutHideables(rules, position, viewer);
    }
}

View viewOf(const Rules &rules, const Position &position, Player viewer)
{
    const std::size_t players = rules.players.size();
    View view{viewer, positionSeenBy(rules, position, viewer)};
    view.regions.assign(rules.regions.size(),
                        std::vector(players, CellSet(rules.board.cells.size())));
    view.readouts.assign(rules.readouts.size(), std::vector<Number>(players));
    view.prices.assign(rules.shop.size(), std::vector<Number>(players));
    try {
        workOut(rules, view);
    } catch (const Fault &) {
        // The game itself reports a fault in any code on which play depends.
    }
    return view;
}

std::vector<Cell> hiddenCells(const Rules &rules, const Position &position, Player viewer)
{
    std::set<Cell> cells;
    const Position seen = positionSeenBy(rules, position, viewer);
    for (const Placement &placed : placementsIn(rules, position)) {
        if (!seen.at(placed.cell, placed.layer).exists())
            cells.insert(placed.cell);
    }
    return {cells.begin(), cells.end()};
}

} // namespace karakuri::zrf
