#include "runtimes/zrf/engine/interpreter.h"

#include "runtimes/zrf/model/hashing.h"

#include <algorithm>

/// The part of the interpreter that works out conditions, numbers and regions.
namespace karakuri::zrf {

bool Interpreter::test(const Expression &condition, const Registers &registers, Cell here)
{
    using enum Expression::Op;
    switch (condition.op) {
    case Test: {
        const Cell cell = locate(condition.location, registers, here);
        return (cell != noCell && testCell(condition, registers, cell)) != condition.isNegated;
    }
    case Flag: return registers.flags[condition.subject] != condition.isNegated;
    case Not: return !test(condition.operands.front(), registers, here);
    case And:
    case Or: {
        const bool decisive = condition.op == Or;
        for (const Expression &operand : condition.operands) {
            spend(1);
            if (test(operand, registers, here) == decisive)
                return decisive;
        }
        return !decisive;
    }
    case Property:
    case Coordinate:
    case Constant:
    case Variable:
    case Counter:
    case Choice:
    case Count:
    case Arithmetic: break;
    }
    return value(condition, registers, here) != 0;
}

Number Interpreter::value(const Expression &expression, const Registers &registers, Cell here)
{
    using enum Expression::Op;
    const std::vector<Expression> &operands = expression.operands;
    switch (expression.op) {
    case Constant: return expression.subject;
    case Variable: return registers.variables[expression.subject];
    case Counter:
        return counterValue(m_rules.counters[expression.subject].slotOf(
                                playerMeant(expression.player, registers.mover)),
                            registers);
    case Property:
    case Coordinate: return readCell(expression, locate(expression.location, registers, here));
    case Choice:
        return value(operands[test(operands[0], registers, here) ? 1 : 2], registers, here);
    case Count: return realCellsWhere(operands[0], registers).count();
    case Arithmetic: return fold(expression, registers, here);
    case Test:
    case Flag:
    case Not:
    case And:
    case Or: break;
    }
    return test(expression, registers, here);
}

Number Interpreter::valueFor(Player player, const Expression &expression, Cell here)
{
    if (expression.op == Expression::Op::Constant)
        return expression.subject;
    const Lease lease(*this);
    Registers &registers = *lease;
    registers.begin(m_code, {}, player, here);
    registers.block = nullptr;
    return value(expression, registers, here);
}

const CellSet &Interpreter::region(std::size_t region, Player player)
{
    CachedRegion &cached = m_regions[region * m_rules.players.size() + player];
    const std::uint64_t key = stateHash();
    if (cached.key != key) {
        cached.key.reset();
        cached.isUnderWay = true;
        fillRegion(region, player, cached.cells);
        cached.isUnderWay = false;
        cached.key = key;
    }
    return cached.cells;
}

std::uint64_t Interpreter::stateHash() const
{
    const TurnState &turnState = m_position->turnState();
    return m_position->hash() ^
           packed(turnState.lastFrom, turnState.lastTo, 0, m_isSeekingAttacker);
}

bool Interpreter::testCell(const Expression &test, const Registers &registers, Cell cell)
{
    using enum CellTest;
    const Piece &piece = m_position->at(cell, test.layer);
    const Board &board = m_rules.board;
    const Player mover = registers.mover;
    switch (test.test) {
    case Empty: return !piece.exists();
    case Friend: return piece.owner == mover;
    case Enemy: return isEnemy(piece, mover);
    case Neutral: return piece.exists() && m_rules.players[piece.owner].isNeutral;
    case OnBoard: return !board.cells[cell].isDummy;
    case IsPiece: return piece.type == test.subject;
    case InZone: return board.zones[test.subject].cells[mover][cell];
    case Attribute: return piece.has(test.subject);
    case PositionFlag:
        return !registers.positionFlags.empty() &&
               (registers.positionFlags[cell] >> test.subject & 1) != 0;
    case IsCell: return cell == test.subject;
    case Marked: return cell == registers.cursors.mark;
    case LastFrom: return cell == m_position->turnState().lastFrom;
    case LastTo: return cell == m_position->turnState().lastTo;
    case Attacked: return isAttacked(cell, static_cast<MoveType>(test.subject), registers);
    case Defended: return isDefended(cell, static_cast<MoveType>(test.subject), registers);
    case GoalPosition: return m_rules.goalCells[mover][cell];
    case Hidden:
        return std::binary_search(registers.hidden.begin(), registers.hidden.end(),
                                  Spot{cell, test.layer});
    case AdjacentToEnemy:
        for (const Direction way : board.directionIds()) {
            const Cell neighbour = board.next(cell, way);
            if (neighbour != noCell && isEnemy(m_position->at(neighbour, test.layer), mover))
                return true;
        }
        return false;
    case InRegion: {
        const Player player = playerMeant(test.player, registers.mover);
        if (isFilling(test.subject, player)) {
            fail(registers,
                 Message::tr("The region %1 depends on itself")
                     .arg(m_rules.regions[test.subject].name),
                 test.range);
        }
        return region(test.subject, player)[cell];
    }
    }
    return false;
}

CellSet Interpreter::realCellsWhere(const Expression &condition, const Registers &registers)
{
    CellSet cells = m_realSet;
    if (!m_route->narrow(condition, registers.mover, cells)) {
        spend(cells.count());
        cells.keepIf([&](Cell cell) { return test(condition, registers, cell); });
    }
    return cells;
}

void Interpreter::addCellsWhere(const Expression &condition, Player player, CellSet &cells)
{
    CellSet others = m_realSet;
    others.erase(cells);
    if (!m_route->narrow(condition, player, others)) {
        spend(others.count());
        others.keepIf([&](Cell cell) { return valueFor(player, condition, cell) != 0; });
    }
    cells.insert(others);
}

/// 0 where there is no such piece or dimension.
Number Interpreter::readCell(const Expression &expression, Cell cell) const
{
    if (cell == noCell)
        return 0;
    if (expression.op == Expression::Op::Property) {
        const Piece &piece = m_position->at(cell, expression.layer);
        return piece.exists() ? m_code.pieces[piece.type].properties[expression.subject] : 0;
    }
    return m_code.coordinateOf(m_rules.board.cells[cell], expression.subject);
}

Number Interpreter::fold(const Expression &expression, const Registers &registers, Cell here)
{
    Number total = value(expression.operands.front(), registers, here);
    for (const Expression &operand : std::span(expression.operands).subspan(1)) {
        spend(1);
        const Number next = value(operand, registers, here);
        const std::optional<Number> result = calculate(expression.operation, total, next);
        if (!result) {
            fail(registers,
                 next == 0
                     ? Message::tr("This divides by zero")
                     : Message::tr("This overflows: numbers go from -2147483648 to 2147483647"),
                 expression.range);
        }
        total = *result;
    }
    return total;
}

/// Code that offers a move sees the price as paid, and its own changes to counters as made.
Number Interpreter::counterValue(std::size_t slot, const Registers &registers) const
{
    if (registers.isActing)
        return m_position->counter(slot);
    const std::vector<Effect> &effects = registers.pending.effects;
    const auto written = std::find_if(effects.rbegin(), effects.rend(), [&](const Effect &effect) {
        return effect.kind == Effect::Kind::SetCounter && effect.subject == slot;
    });
    if (written != effects.rend())
        return written->value;
    const bool isPaidFrom =
        m_rules.currency && m_rules.counters[*m_rules.currency].slotOf(registers.mover) == slot;
    return m_position->counter(slot) - (isPaidFrom ? registers.pending.price : 0);
}

Player Interpreter::playerMeant(Player player, Player mover) const
{
    if (player == theMover)
        return mover;
    return player == theOpponent ? m_rules.opponentOf(mover) : player;
}

bool Interpreter::isEnemy(const Piece &piece, Player mover) const
{
    return piece.exists() && piece.owner != mover && !m_rules.players[piece.owner].isNeutral;
}

void Interpreter::fillRegion(std::size_t region, Player player, CellSet &cells)
{
    if (cells.size() == 0)
        cells = m_realSet;
    cells.clear();
    spend(static_cast<std::int64_t>(m_realCells.size()));
    m_route->cover(region, player, cells);
    if (const std::optional<Expression> &condition = m_code.regionTests[region])
        addCellsWhere(*condition, player, cells);
}

} // namespace karakuri::zrf
