#pragma once

#include "runtimes/zrf/fast/bytecode_runner.h"

#include <utility>

namespace karakuri::zrf {

/// One run of bytecode. The listener is told of all that the run reads of the position, and all
/// that it offers or covers. Callers inline it whole, so that an empty listener costs nothing.
template <typename Listener>
class DispatchLoop {
public:
    DispatchLoop(BytecodeRunner &runner, Registers &registers, Sink &sink, Listener &listener)
        : m_runner(runner), m_interpreter(runner.interpreter()),
          m_position(*m_interpreter.position()), m_tables(runner.store().tablesOf(registers.mover)),
          m_registers(registers), m_sink(sink), m_listener(listener)
    {}

    /// Gives the label at which the run ended.
    Label run(const Bytecode &bytecode)
    {
        // A longer run goes to the interpreter, which reports it if it has no end.
        constexpr std::int64_t instructionsInRun = 200'000;
        if (bytecode.variableCount > 0)
            m_registers.variables.resize(bytecode.variableCount);
        const Instruction *instructions = bytecode.instructions.data();
        Label at = bytecode.entry;
        std::int64_t count = 0;
        for (; at > givesUp && count < instructionsInRun; ++count)
            at = execute(instructions[at]);
        m_interpreter.spend(count);
        return std::min(at, givesUp);
    }

private:
    using Op = Instruction::Op;

    /// Gives the label of the next instruction.
    Label execute(const Instruction &at)
    {
        Cursors &cursors = m_registers.cursors;
        switch (at.op) {
        case Op::IsOnSide: return testCell<Op::IsOnSide>(at);
        case Op::IsAmongTypes: return testCell<Op::IsAmongTypes>(at);
        case Op::HasAttribute: return testCell<Op::HasAttribute>(at);
        case Op::IsOnBoard: return testCell<Op::IsOnBoard>(at);
        case Op::Passes: return testCell<Op::Passes>(at);
        case Op::HasFlag: return answer(at, m_registers.flags[at.subject]);
        case Op::IsLess: return answer(at, operand(at, 0) < operand(at, 1));
        case Op::IsEqual: return answer(at, operand(at, 0) == operand(at, 1));

        case Op::Copy: return assign(at, operand(at, 0));
        case Op::Add: return assign(at, std::int64_t{operand(at, 0)} + operand(at, 1));
        case Op::Calculate: {
            const std::optional<Number> value =
                calculate(at.operation, operand(at, 0), operand(at, 1));
            return value ? assign(at, *value) : givesUp;
        }
        case Op::Coordinate: return assign(at, at.coordinates[cursors.cursor]);
        case Op::Evaluate:
            m_listener.evaluates(at);
            return assign(at, m_interpreter.value(*at.expression, m_registers, cursors.cursor));

        case Op::Go: return goTo(at, locate(at.location));
        case Op::GoToCoordinates: return goToCoordinates(at);
        case Op::SetMark:
            if (const Cell cell = locate(at.location); cell != noCell)
                cursors.mark = cell;
            break;
        case Op::SetFlag: m_registers.flags[at.subject] = true; break;
        case Op::ClearFlag: m_registers.flags[at.subject] = false; break;
        case Op::Cover: cover(at, locate(at.location)); break;
        case Op::Resolve: resolve(at); break;
        case Op::Scan: return scan(at);
        case Op::Execute: return executeStatement(at);
        case Op::Jump: break;
        }
        return at.next[true];
    }

    static Label answer(const Instruction &at, bool isYes)
    {
        return isYes ? at.next[true] : at.next[false];
    }

    Cell locate(Location location)
    {
        const Cursors &cursors = m_registers.cursors;
        if (location.kind == Location::Kind::Cursor)
            return cursors.cursor;
        if (location.kind == Location::Kind::Step)
            return m_tables.links[location.index][cursors.cursor];
        m_listener.locates(location);
        return m_interpreter.locate(location, m_registers, cursors.cursor);
    }

    template <Op Test>
    Label testCell(const Instruction &at)
    {
        const Cell cell = locate(at.location);
        if (cell == noCell)
            return answer(at, Test == Op::IsAmongTypes && (at.types & offBoardBit) != 0);
        const Piece &piece = m_position.at(cell, at.layer);
        bool passes = false;
        if constexpr (Test == Op::IsOnBoard) {
            return answer(at, !m_interpreter.rules().board.cells[cell].isDummy);
        } else if constexpr (Test == Op::IsOnSide) {
            passes = (m_tables.owners[at.subject] & ownerBit(piece.owner)) != 0;
        } else if constexpr (Test == Op::IsAmongTypes) {
            passes = (at.types & typeBit(piece.type)) != 0;
        } else if constexpr (Test == Op::HasAttribute) {
            passes = piece.has(at.subject);
        } else {
            m_registers.next = at.subject + 1;
            passes = m_interpreter.testCell(*at.expression, m_registers, cell);
        }
        m_listener.hasTested(at, cell, passes);
        return answer(at, passes);
    }

    Number operand(const Instruction &at, std::size_t index) const
    {
        return m_registers.variables[at.operands[index].variable] + at.operands[index].offset;
    }

    Label assign(const Instruction &at, std::int64_t value)
    {
        if (!std::in_range<Number>(value))
            return givesUp;
        m_registers.variables[at.subject] = static_cast<Number>(value);
        return at.next[true];
    }

    Label goTo(const Instruction &at, Cell cell)
    {
        m_registers.cursors.cursor = cell;
        return answer(at, cell != noCell);
    }

    Label goToCoordinates(const Instruction &at)
    {
        const Board &board = m_interpreter.rules().board;
        const Grid *grid = board.gridNear(m_registers.cursors.cursor);
        if (!grid || grid->dimensions.size() != at.operands.size())
            return givesUp;
        return goTo(at, board.cellAt(*grid, [&](std::size_t axis) { return operand(at, axis); }));
    }

    void cover(const Instruction &at, Cell cell)
    {
        if (cell == noCell)
            return;
        m_listener.covers(at, cell);
        if (m_sink.covered)
            m_sink.covered->insert(cell);
    }

    void resolve(const Instruction &at)
    {
        const auto first = m_registers.variables.begin();
        m_registers.pending.resolution = at.subject;
        m_registers.pending.variables.assign(
            first, first + std::ssize(m_interpreter.code().names.variables));
    }

    Label scan(const Instruction &at)
    {
        ScanCache &scans = m_runner.store().scans();
        const ScanCache::Id id = scans.scanOf(m_interpreter.code(), at.subject, m_registers);
        const ScanCache::Result &result = scans.resultOf(id, m_runner);
        m_listener.scans(at, id, result);
        if (result.ending != loopEnds)
            return result.ending;
        scans.skip(id, result, m_registers);
        return at.next[true];
    }

    Label executeStatement(const Instruction &at)
    {
        m_listener.executes(at);
        m_registers.next = at.subject;
        const bool goesOn = m_interpreter.step(m_registers, m_sink);
        m_listener.hasExecuted(at);
        return answer(at, goesOn);
    }

    BytecodeRunner &m_runner;
    Interpreter &m_interpreter;
    const Position &m_position;
    const PlayerTables &m_tables;
    Registers &m_registers;
    Sink &m_sink;
    Listener &m_listener;
};

} // namespace karakuri::zrf
