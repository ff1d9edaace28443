#include "runtimes/zrf/engine/interpreter.h"

#include "runtimes/zrf/engine/fault.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

/// After the last cell, restores the cursor and leaves the loop.
void goToNextCell(const Statement &statement, Registers &registers)
{
    if (registers.loopCells.back() == noCell) {
        registers.loopCells.pop_back();
        registers.next = statement.subject;
    }
    registers.cursors.cursor = registers.loopCells.back();
    registers.loopCells.pop_back();
}

} // namespace

Interpreter::Lease::Lease(Interpreter &owner)
    : m_owner(owner), m_registers(owner.m_level < owner.m_levels.size()
                                      ? *owner.m_levels[owner.m_level]
                                      : *owner.m_levels.emplace_back(std::make_unique<Registers>()))
{
    ++owner.m_level;
}

Interpreter::Interpreter(const Rules &rules, const Code &code, TrackedPosition &position,
                         const Allowance &allowance)
    : m_rules(rules), m_code(code), m_position(position), m_realSet(rules.board.cells.size()),
      m_allowance(allowance), m_regions(rules.regions.size() * rules.players.size())
{
    renewAllowance();
    m_realCells.reserve(rules.board.cells.size());
    for (const Cell cell : rules.board.cellIds()) {
        if (rules.board.cells[cell].isReal())
            m_realSet.insert(m_realCells.emplace_back(cell));
    }
    for (const Turn &turn : rules.turns) {
        if (!rules.players[turn.chooser].isRandom &&
            std::find(m_movers.begin(), m_movers.end(), turn.mover) == m_movers.end())
            m_movers.push_back(turn.mover);
    }
}

/// False if the block ends here.
[[gnu::always_inline]] inline bool Interpreter::execute(Registers &registers, Sink &sink)
{
    using enum Statement::Op;
    const Statement &statement = m_code.statements[registers.next++];
    Cursors &cursors = registers.cursors;
    Move &pending = registers.pending;
    const Cell here = cursors.cursor;
    const auto place = [&] { return locate(statement.location, registers, here); };
    const auto holds = [&] { return test(statement.argument, registers, here); };
    const auto number = [&] { return value(statement.argument, registers, here); };
    switch (statement.op) {
    case Go:
        if (const Cell cell = place(); cell != noCell) {
            cursors.cursor = cell;
            break;
        }
        return false;
    case GoToCoordinates:
        cursors.cursor = cellAtCoordinates(statement, registers);
        return cursors.cursor != noCell;
    case SetMark:
        if (const Cell cell = place(); cell != noCell)
            cursors.mark = cell;
        break;
    case SetFrom: cursors.from = here; break;
    case SetTo: cursors.to = here; break;

    case Verify: return holds();
    case JumpUnless:
        if (!holds())
            registers.next = statement.subject;
        break;
    case Jump: registers.next = statement.subject; break;
    case End: return false;
    case BeginLoop: beginLoop(statement, registers); break;
    case NextCell: goToNextCell(statement, registers); break;

    case SetFlag: registers.flags[statement.subject] = holds(); break;
    case SetPositionFlag: setPositionFlag(statement, registers); break;
    case SetVariable: registers.variables[statement.subject] = number(); break;

    case Cascade: cascade(statement, registers); break;
    case Add: add(statement, registers, sink); return !sink.hasHitTarget;
    case Capture:
    case Create:
    case ChangeType:
    case ChangeOwner:
    case Flip:
    case SetAttribute:
    case SetCounter: recordEffect(statement, registers); break;
    case Cover:
        if (const Cell cell = place(); cell != noCell && sink.covered)
            sink.covered->insert(cell);
        break;
    case KeepTurn: pending.keepsTurn = true; break;
    case SetEffort: pending.effort = number(); break;
    case SetNotation: write(m_code.texts[statement.subject], registers, pending.ownNotation); break;

    case Announce: announce(m_code.texts[statement.subject], registers); break;
    case Resolve:
        pending.resolution = registers.next;
        pending.variables = registers.variables;
        registers.next = statement.subject;
        break;
    case Proceed:
        if (!std::exchange(registers.hasProceeded, true))
            m_position.carryOut(pending);
        break;
    }
    return true;
}

void Interpreter::run(Registers &registers, Sink &sink)
{
    for (std::int64_t count = 0; execute(registers, sink); ++count) {
        spend(1);
        if (count < limit::statementsInRun ||
            m_code.statements[registers.next].op != Statement::Op::Jump)
            continue;
        // The jump at the end of a loop leads to its test, which is the line to show.
        if (const Address test = m_code.statements[registers.next].subject; test < registers.next) {
            registers.next = test + (m_code.statements[test].op == Statement::Op::NextCell ? 0 : 1);
            fail(registers, Message::tr("This loop has not ended after %1 statements")
                                .arg(limit::statementsInRun));
        }
    }
    spend(1);
}

bool Interpreter::step(Registers &registers, Sink &sink)
{
    spend(1);
    return execute(registers, sink);
}

void Interpreter::interpret(const Start &start, Sink &sink)
{
    const Lease lease(*this);
    Registers &registers = *lease;
    registers.begin(m_code, start);
    run(registers, sink);
}

void Interpreter::renewAllowance()
{
    m_left = m_allowance.statements;
    m_untilCheck = 0;
}

Cell Interpreter::cellAtCoordinates(const Statement &statement, const Registers &registers)
{
    const Cell here = registers.cursors.cursor;
    const Grid *grid = m_rules.board.gridNear(here);
    const std::vector<Expression> &coordinates = statement.argument.operands;
    if (!grid || grid->dimensions.size() != coordinates.size())
        fail(registers, Message::tr("go-to needs one number for each dimension of the grid"));
    return m_rules.board.cellAt(
        *grid, [&](std::size_t axis) { return value(coordinates[axis], registers, here); });
}

void Interpreter::beginLoop(const Statement &statement, Registers &registers)
{
    const std::vector<Expression> &operands = statement.argument.operands;
    std::vector<Cell> &cells = registers.loopCells;
    cells.insert(cells.end(), {registers.cursors.cursor, noCell});
    const auto first = static_cast<std::ptrdiff_t>(cells.size());
    realCellsWhere(operands.front(), registers).forEach([&](Cell cell) { cells.push_back(cell); });
    // They are taken from the back, so the first must come last.
    std::sort(cells.begin() + first, cells.end(), [&](Cell a, Cell b) {
        for (const Expression &key : std::span(operands).subspan(1)) {
            const Number left = value(key, registers, a);
            if (const Number right = value(key, registers, b); left != right)
                return left > right;
        }
        return a > b;
    });
}

void Interpreter::setPositionFlag(const Statement &statement, Registers &registers)
{
    const Cell cell = locate(statement.location, registers, registers.cursors.cursor);
    if (cell == noCell)
        return;
    const bool isSet = test(statement.argument, registers, registers.cursors.cursor);
    const std::uint64_t bit = std::uint64_t{1} << statement.subject;
    registers.positionFlags.resize(m_rules.board.cells.size());
    std::uint64_t &flags = registers.positionFlags[cell];
    flags = isSet ? flags | bit : flags & ~bit;
}

void Interpreter::write(const Text &text, const Registers &registers, std::string &out)
{
    using enum Text::Part::Kind;
    const Cell here = registers.cursors.cursor;
    out.clear();
    for (const Text::Part &part : text.parts) {
        const Expression &expression = part.expression;
        const Cell cell = locate(expression.location, registers, here);
        if (part.kind == Literal)
            out += part.literal;
        else if (part.kind == Value)
            out += std::to_string(value(expression, registers, here));
        else if (part.kind == CellName && cell != noCell)
            out += m_rules.nameOf(cell);
        else if (cell != noCell && m_position->at(cell, expression.layer).exists())
            out += m_rules.pieces[m_position->at(cell, expression.layer).type].name;
    }
    spend(static_cast<std::int64_t>(out.size()));
}

Message Interpreter::phrase(const Text &text, const Registers &registers)
{
    using enum Text::Part::Kind;
    const std::string pattern = text.pattern();
    std::string written;
    if (pattern.empty()) {
        write(text, registers, written);
        return Message::verbatim(written);
    }
    Message message = m_rules.shown(pattern);
    for (const Text::Part &part : text.parts) {
        write({{part}}, registers, written);
        if (part.kind == PieceName)
            message = message.arg(m_rules.shown(written));
        else if (part.kind != Literal)
            message = message.arg(written);
    }
    return message;
}

void Interpreter::announce(const Text &text, const Registers &registers)
{
    if (!m_position.isLogging())
        return;
    m_position.log({.kind = Event::Kind::Announced,
                    .from = registers.cursors.from,
                    .cell = registers.cursors.cursor,
                    .flourish = text.flourish,
                    .text = phrase(text, registers)});
}

void Interpreter::checkAllowance()
{
    constexpr std::int64_t statementsBetweenChecks = 10'000;
    m_left -= statementsBetweenChecks - std::exchange(m_untilCheck, statementsBetweenChecks);
    const bool isCancelled = m_allowance.cancelled && m_allowance.cancelled->load();
    if (m_left >= 0 && !isCancelled)
        return;
    const Block *block = m_level > 0 ? m_levels.front()->block : nullptr;
    const Message message =
        isCancelled ? Message::tr("The work was cancelled")
                    : Message::tr("The rules ran more than %1 statements for one position")
                          .arg(m_allowance.statements);
    throw Fault{Diagnostic::error(block ? block->range : m_code.sites[turnSite], message), true};
}

/// Blames the statement that is running, unless it is given a range.
void Interpreter::fail(const Registers &registers, Message message, SourceRange range) const
{
    const Address address = registers.block ? registers.next - 1 : noAddress;
    if (range.isEmpty() && address != noAddress)
        range = m_code.sites[m_code.statements[address].site];
    throw Fault{m_code.errorAt(address, range, std::move(message))};
}

} // namespace karakuri::zrf
