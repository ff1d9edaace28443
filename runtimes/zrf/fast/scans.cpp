#include "runtimes/zrf/fast/scans.h"

#include "runtimes/zrf/fast/lowering.h"
#include "runtimes/zrf/fast/runner.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

bool beginsLoop(const Code &code, Address address)
{
    const Statement &test = code.statements[address];
    return test.op == Statement::Op::JumpUnless &&
           code.statements[test.subject - 1].op == Statement::Op::Jump &&
           code.statements[test.subject - 1].subject == address;
}

bool setsOutFromNamedCell(const Code &code, Address head)
{
    for (Address address = head; address > 0; --address) {
        const Statement &before = code.statements[address - 1];
        if (before.op == Statement::Op::Go && before.location.kind == Location::Kind::Fixed)
            return true;
        if (before.op != Statement::Op::Go && before.op != Statement::Op::SetFlag &&
            before.op != Statement::Op::SetMark)
            break;
    }
    return false;
}

/// Stirs in a location, and tells whether the cursor alone decides it.
bool admitLocation(Location location, Layer layer, Player player, std::uint64_t &hash)
{
    hash =
        hashCombine(hash, packed(static_cast<int>(location.kind), location.index, layer, player));
    return readsOf(location) == Reads::Nothing;
}

} // namespace

std::optional<Scans::LoopId> Scans::loopAt(const Code &code, Address address)
{
    if (!beginsLoop(code, address) || !setsOutFromNamedCell(code, address))
        return std::nullopt;
    std::optional<Loop> loop = examine(code, address);
    if (!loop)
        return std::nullopt;
    std::uint32_t &number = m_loopNumbers[loop->hash];
    if (number == 0) {
        loop->routine = lowerLoop(code, address);
        m_loops.push_back(std::move(*loop));
        number = static_cast<std::uint32_t>(m_loops.size());
    }
    return number - 1;
}

Scans::Id Scans::scanOf(const Code &code, LoopId loopId, const Registers &registers)
{
    const Loop &loop = m_loops[loopId];
    const Flags flags = registers.flags & loop.flags;
    const TypeId type = loop.supposesPiece ? registers.block->type : noType;
    const std::uint64_t inputs = packed(registers.mover, registers.cursors.cursor, type, 0);
    std::uint32_t &number = m_scanNumbers[hashCombine(hashCombine(loop.hash, inputs), flags)];
    if (number == 0) {
        Registers &start = m_scans.emplace_back(Scan{&loop}).start;
        start.begin(code, *registers.block, registers.mover, registers.cursors.cursor);
        start.flags = flags;
        number = static_cast<std::uint32_t>(m_scans.size());
    }
    return number - 1;
}

const Scans::Result &Scans::resultOf(Id id, Runner &runner)
{
    Scan &scan = m_scans[id];
    if (const std::uint64_t situation = runner.interpreter().stateHash();
        scan.situation != situation) {
        scan.result = run(scan, runner);
        scan.situation = situation;
    }
    return scan.result;
}

void Scans::skip(Id id, const Result &result, Registers &registers) const
{
    registers.cursors.cursor = result.cursor;
    registers.flags = (registers.flags & ~m_scans[id].loop->flags) | result.flags;
    std::vector<Effect> &effects = registers.pending.effects;
    effects.insert(effects.end(), result.effects.begin(), result.effects.end());
}

std::optional<Scans::Loop> Scans::examine(const Code &code, Address head)
{
    Loop loop;
    const Address length = code.statements[head].subject - head;
    for (const Statement &statement : std::span(code.statements).subspan(head, length)) {
        std::uint32_t subject = statement.subject;
        switch (statement.op) {
        case Statement::Op::Jump:
        case Statement::Op::JumpUnless: subject -= head; break;
        case Statement::Op::SetFlag: loop.flags.set(subject); break;
        case Statement::Op::Go:
        case Statement::Op::Verify:
        case Statement::Op::Capture:
        case Statement::Op::Create:
        case Statement::Op::ChangeType:
        case Statement::Op::ChangeOwner:
        case Statement::Op::Flip:
        case Statement::Op::SetAttribute: break;
        default: return std::nullopt;
        }
        loop.hash =
            hashCombine(loop.hash, packed(static_cast<int>(statement.op), 0, 0, 0) | subject);
        if (!admitLocation(statement.location, statement.layer, statement.player, loop.hash) ||
            !admit(statement.argument, loop))
            return std::nullopt;
    }
    return loop;
}

bool Scans::admit(const Expression &expression, Loop &loop)
{
    using enum Expression::Op;
    const Expression::Op op = expression.op;
    const ExpressionTraits traits = traitsOf(expression);
    if (traits.isExtension || (traits.reads == Reads::Registers && op != Flag))
        return false;
    if (op == Flag)
        loop.flags.set(expression.subject);
    loop.supposesPiece |= expression.is(CellTest::Attacked) || expression.is(CellTest::Defended);
    loop.hash =
        hashCombine(hashCombine(loop.hash, expression.operands.size()),
                    packed(static_cast<int>(op),
                           2 * static_cast<int>(expression.test) + expression.isNegated, 0, 0) |
                        static_cast<std::uint32_t>(expression.subject));
    return admitLocation(expression.location, expression.layer, expression.player, loop.hash) &&
           std::all_of(expression.operands.begin(), expression.operands.end(),
                       [&](const Expression &operand) { return admit(operand, loop); });
}

Scans::Result Scans::run(const Scan &scan, Runner &runner)
{
    Registers registers = scan.start;
    Sink nowhere;
    if (const Label ending = runner.run(scan.loop->routine, registers, nowhere); ending != loopEnds)
        return {.ending = ending, .hash = ending};
    std::uint64_t hash = hashCombine(hashCombine(0, registers.cursors.cursor), registers.flags);
    for (const Effect &effect : registers.pending.effects)
        hash = hashCombine(hash, effect);
    return {loopEnds, registers.cursors.cursor, registers.flags,
            std::move(registers.pending.effects), hash};
}

} // namespace karakuri::zrf
