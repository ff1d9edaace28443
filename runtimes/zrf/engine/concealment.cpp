#include "runtimes/zrf/engine/concealment.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

bool wouldHide(Interpreter &interpreter, const Piece &piece, Cell cell, Player viewer)
{
    if (!piece.exists() || piece.owner == viewer)
        return false;
    const std::optional<Expression> &condition = interpreter.code().pieces[piece.type].hiddenWhen;
    return condition && interpreter.valueFor(viewer, *condition, cell) != 0;
}

/// The last move is blanked where it would give away the piece that made it.
TurnState progressSeenBy(Interpreter &interpreter, Player viewer)
{
    const Position &position = *interpreter.position();
    TurnState turnState = position.turnState();
    Piece arrived;
    for (std::size_t layer = 0; layer < interpreter.rules().layers.size(); ++layer) {
        if (turnState.lastTo != noCell && !arrived.exists())
            arrived = position.at(turnState.lastTo, static_cast<Layer>(layer));
    }
    if (wouldHide(interpreter, arrived, turnState.lastTo, viewer))
        turnState.lastFrom = turnState.lastTo = turnState.chainCell = noCell;
    else if (turnState.lastFrom != noCell &&
             wouldHide(interpreter, arrived, turnState.lastFrom, viewer))
        turnState.lastFrom = noCell;
    return turnState;
}

} // namespace

std::vector<Spot> hiddenSpots(Interpreter &interpreter, Player viewer)
{
    const Rules &rules = interpreter.rules();
    std::vector<Spot> spots;
    if (!rules.hidesPieces || viewer == allSeeing)
        return spots;
    interpreter.position().forEachPiece(noPlayer, [&](Cell cell, Piece piece) {
        if (interpreter.realSet()[cell] && wouldHide(interpreter, piece, cell, viewer))
            spots.push_back({cell, rules.pieces[piece.type].layer});
    });
    std::sort(spots.begin(), spots.end());
    return spots;
}

void conceal(Interpreter &interpreter, Player viewer, std::span<const Spot> hidden)
{
    const TurnState turnState = progressSeenBy(interpreter, viewer);
    for (const Spot &spot : hidden)
        interpreter.position().put(spot.cell, spot.layer, {});
    interpreter.position().setTurnState(turnState);
}

void conceal(Interpreter &interpreter, Player viewer)
{
    if (interpreter.rules().hidesPieces && viewer != allSeeing)
        conceal(interpreter, viewer, hiddenSpots(interpreter, viewer));
}

} // namespace karakuri::zrf
