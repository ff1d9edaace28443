#include "runtimes/zrf/fast/scan_cache.h"

#include "runtimes/zrf/fast/bytecode_runner.h"
#include "runtimes/zrf/fast/lowering.h"
#include "runtimes/zrf/model/hashing.h"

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

/// Adds where a statement or an expression looks. False unless the cursor alone decides that.
template <typename Part>
bool admitPlace(const Part &part, Key &key)
{
    key.add(part.location.kind, part.location.index, part.layer, part.player);
    return readsOf(part.location) == Reads::Nothing;
}

std::uint64_t hashOfResult(const ScanCache::Result &result)
{
    std::uint64_t hash = hashCombine(result.ending, result.cursor);
    for (const Word word : std::bit_cast<std::array<Word, limit::flags / 64>>(result.flags))
        hash = hashCombine(hash, word);
    for (const auto &[kind, layer, cell, subject, value] : result.effects) {
        hash = hashCombine(hash, packed(static_cast<int>(kind), layer, cell, subject));
        hash = hashCombine(hash, static_cast<std::uint32_t>(value));
    }
    return hash;
}

} // namespace

std::optional<ScanCache::LoopId> ScanCache::loopAt(const Code &code, Address address)
{
    if (!beginsLoop(code, address) || !setsOutFromNamedCell(code, address))
        return std::nullopt;
    std::optional<Loop> loop = examine(code, address);
    if (!loop)
        return std::nullopt;
    std::uint32_t &number = m_loopNumbers[m_key.bytes()];
    if (number == 0) {
        loop->bytecode = lowerLoop(code, address);
        m_loops.push_back(std::move(*loop));
        number = static_cast<std::uint32_t>(m_loops.size());
    }
    return number - 1;
}

ScanCache::Id ScanCache::scanOf(const Code &code, LoopId loopId, const Registers &registers)
{
    const Loop &loop = m_loops[loopId];
    const Flags flags = registers.flags & loop.flags;
    const TypeId type = loop.supposesPiece ? registers.block->type : noType;
    m_key.clear();
    m_key.add(loopId, registers.mover, registers.cursors.cursor, type);
    m_key.add(flags);
    std::uint32_t &number = m_scanNumbers[m_key.bytes()];
    if (number == 0) {
        Registers &start = m_scans.emplace_back(Scan{&loop}).start;
        start.begin(code, *registers.block, registers.mover, registers.cursors.cursor);
        start.flags = flags;
        number = static_cast<std::uint32_t>(m_scans.size());
    }
    return number - 1;
}

const ScanCache::Result &ScanCache::resultOf(Id id, BytecodeRunner &runner)
{
    Scan &scan = m_scans[id];
    if (const std::uint64_t stateHash = runner.interpreter().stateHash();
        scan.stateHash != stateHash) {
        scan.result = run(scan, runner);
        scan.stateHash = stateHash;
    }
    return scan.result;
}

void ScanCache::skip(Id id, const Result &result, Registers &registers) const
{
    registers.cursors.cursor = result.cursor;
    registers.flags = (registers.flags & ~m_scans[id].loop->flags) | result.flags;
    std::vector<Effect> &effects = registers.pending.effects;
    effects.insert(effects.end(), result.effects.begin(), result.effects.end());
}

/// Nothing unless the loop is a scan. If it is, m_key is left the same for all its copies.
std::optional<ScanCache::Loop> ScanCache::examine(const Code &code, Address head)
{
    Loop loop;
    m_key.clear();
    const Address length = code.statements[head].subject - head;
    for (const Statement &statement : std::span(code.statements).subspan(head, length)) {
        using enum Statement::Op;
        if (statement.op == SetFlag)
            loop.flags.set(statement.subject);
        const bool jumps = statement.op == Jump || statement.op == JumpUnless;
        m_key.add(statement.op, statement.subject - (jumps ? head : 0));
        if (!traitsOf(statement.op).fitsScan || !admitPlace(statement, m_key) ||
            !admit(statement.argument, loop))
            return std::nullopt;
    }
    return loop;
}

/// A scan may make plain ZRF's tests, which cannot fail, but read no register besides the flags.
bool ScanCache::admit(const Expression &expression, Loop &loop)
{
    using enum Expression::Op;
    const Expression::Op op = expression.op;
    const ExpressionTraits traits = traitsOf(expression);
    if (traits.isExtension || (traits.reads == Reads::Registers && op != Flag))
        return false;
    if (op == Flag)
        loop.flags.set(expression.subject);
    loop.supposesPiece |= expression.is(CellTest::Attacked) || expression.is(CellTest::Defended);
    m_key.add(op, expression.test, expression.isNegated, expression.subject,
              expression.operands.size());
    return admitPlace(expression, m_key) &&
           std::all_of(expression.operands.begin(), expression.operands.end(),
                       [&](const Expression &operand) { return admit(operand, loop); });
}

ScanCache::Result ScanCache::run(const Scan &scan, BytecodeRunner &runner)
{
    Registers registers = scan.start;
    Sink nowhere;
    Result result{runner.run(scan.loop->bytecode, registers, nowhere)};
    if (result.ending == loopEnds) {
        result = {loopEnds, registers.cursors.cursor, registers.flags,
                  std::move(registers.pending.effects)};
    }
    result.hash = hashOfResult(result);
    return result;
}

} // namespace karakuri::zrf
