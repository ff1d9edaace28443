#include "runtimes/zrf/engine/route.h"

#include "runtimes/zrf/engine/starts.h"

namespace karakuri::zrf {

void Route::run(const Start &start, Sink &sink)
{
    m_interpreter.interpret(start, sink);
}

void Route::listOffers(bool isShopOpen, MoveList &moves)
{
    listStarts(m_interpreter, isShopOpen, m_starts);
    Sink sink{.moves = &moves};
    for (const Start &start : m_starts)
        run(start, sink);
}

void Route::keepSafe(MoveList &moves, Player, const Turn &, const MoveTest &isSafe)
{
    moves.keepIf(isSafe);
}

Cell Route::searchReach(Player attacker, Cell target, MoveType moveType)
{
    const Rules &rules = m_interpreter.rules();
    const Position &position = *m_interpreter.position();
    const bool isFlat = rules.layers.size() == 1;
    for (const Reach::Entry &entry : m_interpreter.code().reach[attacker].byTarget[target]) {
        const Piece &piece = position.at(entry.start, isFlat ? 0 : rules.pieces[entry.type].layer);
        const bool isThere = entry.isDrop ? position.pool(attacker, entry.type) > 0
                                          : piece.type == entry.type && piece.owner == attacker;
        if (isThere &&
            m_interpreter.captures({entry.block, attacker, entry.start}, target, moveType))
            return entry.start;
    }
    return noCell;
}

Cell Route::nextGuarded(Player player, Cell first) const
{
    const Position &position = *m_interpreter.position();
    const std::vector<bool> &guarded = m_interpreter.code().royalty[player].types;
    const std::size_t cellCount = m_interpreter.rules().board.cells.size();
    for (Cell cell = first; cell < cellCount; cell = Cell(cell + 1)) {
        if (const Piece &piece = position.at(cell); piece.owner == player && guarded[piece.type])
            return cell;
    }
    return noCell;
}

void Route::cover(std::size_t region, Player player, CellSet &covered)
{
    Sink sink{.covered = &covered};
    m_interpreter.position().forEachPiece(player, [&](Cell cell, Piece piece) {
        if (!m_interpreter.realSet()[cell])
            return;
        for (const BlockId block : m_interpreter.code().pieces[piece.type].covers[region])
            run({block, player, cell}, sink);
    });
}

bool Route::narrow(const Expression &, Player, CellSet &)
{
    return false;
}

} // namespace karakuri::zrf
