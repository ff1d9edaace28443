#include "runtimes/zrf/engine/interpreter.h"

#include <algorithm>
#include <utility>

/// The part of the interpreter that asks what could be captured.
namespace karakuri::zrf {

Cell Interpreter::findAttacker(Player attacker, Cell target, MoveType moveType)
{
    const bool wasSeeking = std::exchange(m_isSeekingAttacker, true);
    Cell start = m_code.reach.empty() ? noCell : m_route->searchReach(attacker, target, moveType);
    if (start == noCell && (m_code.reach.empty() || !m_code.reach[attacker].isUnbounded.empty()))
        start = searchUnbounded(attacker, target, moveType);
    m_isSeekingAttacker = wasSeeking;
    return start;
}

/// While an attacker is being sought nothing counts as attacked, which ends the recursion.
bool Interpreter::isAttacked(Cell cell, MoveType moveType, const Registers &registers)
{
    if (m_isSeekingAttacker)
        return false;
    const TrackedPosition::Checkpoint before = suppose(cell, registers.mover, registers);
    const bool result = std::any_of(m_movers.begin(), m_movers.end(), [&](Player other) {
        return other != registers.mover && findAttacker(other, cell, moveType) != noCell;
    });
    m_position.rewind(before);
    return result;
}

bool Interpreter::isDefended(Cell cell, MoveType moveType, const Registers &registers)
{
    if (m_isSeekingAttacker)
        return false;
    const bool holdsEnemy = isEnemy(m_position->at(cell), registers.mover);
    const Player enemy =
        holdsEnemy ? m_position->at(cell).owner : m_rules.opponentOf(registers.mover);
    const TrackedPosition::Checkpoint before = suppose(cell, enemy, registers);
    const bool result = findAttacker(registers.mover, cell, moveType) != noCell;
    m_position.rewind(before);
    return result;
}

/// Gives the piece on a cell to the owner or, if there is none, puts there one like the mover's.
TrackedPosition::Checkpoint Interpreter::suppose(Cell cell, Player owner,
                                                 const Registers &registers)
{
    const TrackedPosition::Checkpoint before = m_position.checkpoint();
    Piece piece = m_position->at(cell);
    if (!piece.exists() && !m_rules.pieces.empty()) {
        const bool hasType = registers.block && registers.block->type != noType;
        piece = m_rules.newPiece(hasType ? registers.block->type : TypeId{}, owner);
    }
    piece.owner = owner;
    if (piece.exists())
        m_position.put(cell, 0, piece);
    return before;
}

Cell Interpreter::searchUnbounded(Player attacker, Cell target, MoveType moveType)
{
    const auto anyCaptures = [&](const std::vector<BlockId> &blocks, Cell start) {
        return std::any_of(blocks.begin(), blocks.end(), [&](BlockId id) {
            const Block &block = m_code.blocks[id];
            return (m_code.reach.empty() || m_code.reach[attacker].isUnbounded[id]) &&
                   (block.role == Block::Role::Move || entersOn(m_rules, block, attacker, start)) &&
                   captures({id, attacker, start}, target, moveType);
        });
    };
    spend(std::ssize(m_rules.board.cells));
    for (std::size_t layer = 0; layer < m_rules.layers.size(); ++layer) {
        for (const Cell start : m_rules.board.cellIds()) {
            const Piece piece = m_position->at(start, static_cast<Layer>(layer));
            if (piece.owner == attacker && anyCaptures(m_code.pieces[piece.type].moves, start))
                return start;
        }
    }
    for (const TypeId type : m_rules.typeIds()) {
        if (m_position->pool(attacker, type) <= 0)
            continue;
        for (const Cell start : m_rules.board.cellIds()) {
            if (anyCaptures(m_code.pieces[type].drops, start))
                return start;
        }
    }
    return noCell;
}

bool Interpreter::captures(const Start &start, Cell target, MoveType moveType)
{
    if (!m_code.blocks[start.block].fits(moveType))
        return false;
    Sink sink{.target = target};
    m_route->run(start, sink);
    return sink.hasHitTarget;
}

std::optional<Threat> Interpreter::firstThreat(Player player, const Turn &turn, Cell first)
{
    for (Cell cell = m_route->nextGuarded(player, first); cell != noCell;
         cell = m_route->nextGuarded(player, Cell(cell + 1))) {
        if (const Cell attacker = findAttacker(turn.mover, cell, turn.moveType); attacker != noCell)
            return Threat{cell, attacker};
    }
    return std::nullopt;
}

} // namespace karakuri::zrf
