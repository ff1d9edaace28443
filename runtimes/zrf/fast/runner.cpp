#include "runtimes/zrf/fast/runner.h"

namespace karakuri::zrf {

namespace {

/// A longer run goes to the interpreter, which reports it if it has no end.
constexpr std::int64_t instructionsInRun = 200'000;

} // namespace

void Runner::run(const PlanKey &key, Sink &sink)
{
    const std::size_t listed = sink.moves ? sink.moves->size() : 0;
    if (const Interpreter::Lease registers(m_interpreter);
        run(begin(key, *registers), *registers, sink) != givesUp)
        return;
    if (sink.moves)
        sink.moves->truncate(listed);
    m_interpreter.interpretBlock(key.block, key.mover, key.start, sink, key.price);
}

const Routine &Runner::begin(const PlanKey &key, Registers &registers)
{
    const Routine &routine = m_routines.routineOf(key.block);
    registers.begin(m_code, m_code.blocks[key.block], key.mover, key.start);
    registers.pending.price = key.price;
    if (routine.variableCount > 0)
        registers.variables.resize(routine.variableCount);
    return routine;
}

[[gnu::always_inline]] inline Cell Runner::place(Location location, const Registers &registers,
                                                 const Outlook &outlook) const
{
    const Cursors &cursors = registers.cursors;
    if (location.kind == Location::Kind::Cursor)
        return cursors.cursor;
    if (location.kind == Location::Kind::Step)
        return outlook.links[location.index][cursors.cursor];
    return locate(m_board, registers.mover, cursors, m_position.progress(), location,
                  cursors.cursor);
}

[[gnu::always_inline]] inline Label Runner::execute(const Instruction &instruction,
                                                    Registers &registers, const Outlook &outlook,
                                                    Sink &sink)
{
    using enum Instruction::Op;
    Cursors &cursors = registers.cursors;
    const auto pieceOn = [&](Cell cell) -> const Piece & {
        return m_position.at(cell, instruction.layer);
    };
    const auto operand = [&](std::size_t index) {
        const auto [variable, offset] = instruction.operands[index];
        return registers.variables[variable] + offset;
    };
    const auto answer = [&](bool isYes) {
        return isYes ? instruction.next[true] : instruction.next[false];
    };

    switch (instruction.op) {
    case IsOwned: {
        const Cell cell = place(instruction.location, registers, outlook);
        return answer(cell != noCell && (outlook.ownersThatPass(instruction.operation) &
                                         ownerBit(pieceOn(cell).owner)) != 0);
    }
    case IsAmongTypes: {
        const Cell cell = place(instruction.location, registers, outlook);
        return answer((instruction.types &
                       (cell == noCell ? offBoardBit : typeBit(pieceOn(cell).type))) != 0);
    }
    case HasAttribute: {
        const Cell cell = place(instruction.location, registers, outlook);
        return answer(cell != noCell && pieceOn(cell).has(instruction.subject));
    }
    case IsOnBoard: {
        const Cell cell = place(instruction.location, registers, outlook);
        return answer(cell != noCell && !m_board.cells[cell].isDummy);
    }
    case Passes: {
        const Cell cell = place(instruction.location, registers, outlook);
        registers.next = instruction.subject + 1;
        return answer(cell != noCell &&
                      m_interpreter.testCell(*instruction.expression, registers, cell));
    }
    case HasFlag: return answer(registers.flags[instruction.subject]);
    case IsLess: return answer(operand(0) < operand(1));
    case IsEqual: return answer(operand(0) == operand(1));

    case Copy: registers.variables[instruction.subject] = operand(0); break;
    case Calculate:
        if (const std::optional<Number> result =
                calculate(instruction.operation, operand(0), operand(1))) {
            registers.variables[instruction.subject] = *result;
            break;
        }
        return givesUp;
    case Evaluate:
        registers.variables[instruction.subject] =
            m_interpreter.value(*instruction.expression, registers, cursors.cursor);
        break;

    case Go:
        return answer((cursors.cursor = place(instruction.location, registers, outlook)) != noCell);
    case SetMark:
        if (const Cell cell = place(instruction.location, registers, outlook); cell != noCell)
            cursors.mark = cell;
        break;
    case SetFlag: registers.flags[instruction.subject] = true; break;
    case ClearFlag: registers.flags[instruction.subject] = false; break;
    case Cover:
        if (const Cell cell = place(instruction.location, registers, outlook);
            cell != noCell && sink.covered)
            sink.covered->insert(cell);
        break;
    case Resolve:
        registers.pending.resolution = instruction.subject;
        registers.pending.variables.assign(registers.variables.begin(),
                                           registers.variables.begin() +
                                               std::ssize(m_code.names.variables));
        break;
    case Scan: return scan(instruction, registers);
    case Execute:
        registers.next = instruction.subject;
        return answer(m_interpreter.step(registers, sink));
    case Jump: break;
    }
    return instruction.next[true];
}

Label Runner::run(const Routine &routine, Registers &registers, Sink &sink)
{
    const Instruction *instructions = routine.instructions.data();
    const Outlook &outlook = m_routines.outlookOf(registers.mover);
    Label at = routine.entry;
    std::int64_t count = 0;
    for (; at > givesUp && count < instructionsInRun; ++count)
        at = execute(instructions[at], registers, outlook, sink);
    m_interpreter.spend(count);
    return std::min(at, givesUp);
}

Label Runner::step(const Instruction &instruction, Registers &registers, Sink &sink)
{
    return execute(instruction, registers, m_routines.outlookOf(registers.mover), sink);
}

Label Runner::scan(const Instruction &instruction, Registers &registers)
{
    Scans &scans = m_routines.scans();
    const Scans::Id id = scans.scanOf(m_code, instruction.subject, registers);
    const Scans::Result &result = scans.resultOf(id, *this);
    if (result.ending != loopEnds)
        return result.ending;
    scans.skip(id, result, registers);
    return instruction.next[true];
}

} // namespace karakuri::zrf
