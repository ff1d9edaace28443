#include "runtimes/zrf/fast/path_recorder.h"

#include "runtimes/zrf/fast/dispatch_loop.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

constexpr std::size_t stepsInPath = 20'000;
/// Pending effects go on the stack before the next question. A single one waits for this many
/// questions, since an `add` usually comes first and makes it part of a finished move.
constexpr int questionsCarried = 4;
constexpr Slot noSlot = 0xFFFFFFFF;

/// Rules often ask about one type after another on one slot. After this many such questions the
/// path asks outright what is there, and needs to ask no more.
constexpr int typeTestsBeforeLookup = 2;

/// What the latest questions, all about one slot, have shown. It spares asking them again.
struct SlotKnowledge {
    Slot slot = noSlot;
    int questions = 0;      ///< about its type
    TypeId type = noType;   ///< once it has been asked outright
    Word owners = ~Word{0}; ///< those who may still own it
};

// addPending() and addRegisters() bind every member by name, so that a new one does not compile
// until it is bound here too. It belongs in the key, unless it can have no bearing on the rest of a
// run.

void addPending(Key &key, const Move &pending, std::size_t stackedEffects)
{
    const auto &[kind, player, type, layer, from, to, moveType, isPartial, continuation, keepsTurn,
                 isSimple, item, price, segments, effects, resolution, variables, ownNotation,
                 effort, origin] = pending;
    key.add(kind, player, type, layer, from, to, moveType, isPartial, continuation, keepsTurn,
            isSimple, item, price, resolution, effort, origin);
    key.addList(segments);
    key.addList(std::span(effects).subspan(stackedEffects));
    key.addList(variables);
    key.addList(ownNotation);
}

/// The caller writes the place in the bytecode, which stands for `block` and `next`. Variables past
/// `variableCount` hold partial sums, and no state is taken while one is in use.
void addRegisters(Key &key, const Registers &registers, std::size_t variableCount,
                  std::size_t stackedEffects)
{
    const auto &[block, next, mover, start, cursors, flags, positionFlags, variables, loopCells,
                 pending, isEntering, isActing, hasProceeded, hidden] = registers;
    const auto &[cursor, mark, from, to] = cursors;
    key.add(mover, start, cursor, mark, from, to, isEntering, isActing, hasProceeded);
    key.add(flags);
    for (const Cell cell : IdRange<Cell>(positionFlags.size())) {
        if (positionFlags[cell] != 0)
            key.add(cell, positionFlags[cell]);
    }
    key.add(noCell, hidden.size());
    for (const auto &[cell, layer] : hidden)
        key.add(cell, layer);
    key.addList(std::span(variables).first(variableCount));
    key.addList(loopCells);
    addPending(key, pending, stackedEffects);
}

/// Listens to one run of a block's bytecode, and writes down what it asks and does.
class PathRecorder {
public:
    PathRecorder(BytecodeRunner &runner, GraphStore &graphs, const Start &start, Path &path)
        : m_runner(runner), m_interpreter(runner.interpreter()), m_rules(m_interpreter.rules()),
          m_code(m_interpreter.code()), m_position(*m_interpreter.position()), m_start(start),
          m_graphs(graphs),
          m_node(graphs.wantsStates(start) ? graphs.roots(start)[start.cell] : abandoned),
          m_path(path), m_lease(m_interpreter), m_registers(*m_lease),
          m_bytecode(runner.begin(start, m_registers))
    {
        if (const Block &block = m_code.blocks[start.block]; block.belongsToPiece())
            m_ownSlot = slotOf(start.cell, m_rules.pieces[block.type].layer);
    }

    [[gnu::flatten]] void run()
    {
        m_path.steps.clear();
        m_path.moves.clear();
        m_path.effects.clear();
        Sink sink{.moves = &m_path.moves};
        const Label ending = DispatchLoop(m_runner, m_registers, sink, *this).run(m_bytecode);
        m_path.ending = ending == givesUp || !m_isRecordable ? abandoned : finished;
    }

    // What a DispatchLoop tells its listener.

    void locates(Location location)
    {
        if (isOfPosition(readsOf(location)))
            m_isRecordable = false;
    }

    void hasTested(const Instruction &test, Cell cell, bool answer)
    {
        m_at = &test;
        const Slot slot = slotOf(cell, test.layer);
        if (test.op == Instruction::Op::HasAttribute) {
            note({Kind::HasAttribute, slot, {test.subject}}, answer);
        } else if (test.op == Instruction::Op::Passes) {
            askInterpreter(*test.expression, cell, answer);
        } else if (slot == m_ownSlot) {
            return;
        } else if (test.op == Instruction::Op::IsAmongTypes) {
            askType({Kind::IsAmongTypes, slot, {test.types}}, answer);
        } else {
            const PlayerTables &tables = m_runner.store().tablesOf(m_start.mover);
            askOwner(slot, tables.owners[test.subject], answer);
        }
    }

    void evaluates(const Instruction &instruction)
    {
        m_at = &instruction;
        const Expression &number = *instruction.expression;
        const Cell cell = locate(number.location);
        if (number.op == Expression::Op::Property) {
            readType(cell, number.layer);
        } else if (number.op == Expression::Op::Counter) {
            const Player player = m_interpreter.playerMeant(number.player, m_start.mover);
            const auto slot = std::uint32_t(m_rules.counters[number.subject].slotOf(player));
            note({Kind::CounterIs, slot, {std::uint32_t(m_position.counter(slot))}});
        }
    }

    void covers(const Instruction &instruction, Cell cell)
    {
        m_at = &instruction;
        note({Kind::Cover, cell});
    }

    void scans(const Instruction &instruction, ScanCache::Id scan, const ScanCache::Result &result)
    {
        m_at = &instruction;
        note({Kind::ScanGives, scan, {result.hash}});
    }

    void executes(const Instruction &instruction)
    {
        using enum Statement::Op;
        m_at = &instruction;
        const Statement &statement = m_code.statements[instruction.subject];
        locates(statement.location);
        m_state = statement.op == Add ? state() : noState;
        if (statement.op == Add || statement.op == Cascade)
            readSegments(statement);
        else if (statement.op == SetNotation)
            readText(m_code.texts[statement.subject]);
    }

    void hasExecuted(const Instruction &instruction)
    {
        if (m_code.statements[instruction.subject].op == Statement::Op::Add)
            noteOffers();
        m_state = noState;
    }

private:
    using Kind = Node::Kind;

    /// Appends a question, or an action that does not change the registers.
    void note(const Node &node, bool answer = true)
    {
        // The steps within one statement or one sum would have equal states, so they get none.
        if (m_at->op != Instruction::Op::Execute && !m_at->holdsPartialSum) {
            const std::size_t effects = m_registers.pending.effects.size();
            if (effects > m_stacked && (effects > 1 || m_carried == questionsCarried))
                stackEffects();
            m_state = state();
            m_carried = effects > m_stacked ? m_carried + 1 : 0;
        }
        append(node, answer);
    }

    [[gnu::noinline]] void stackEffects()
    {
        const std::vector<Effect> &effects = m_registers.pending.effects;
        m_state = state();
        for (; m_stacked < effects.size(); ++m_stacked) {
            append({Kind::PushEffect}, true, m_path.effects.size());
            m_path.effects.push_back(effects[m_stacked]);
        }
    }

    void noteOffers()
    {
        for (; m_offersNoted < m_path.moves.size(); ++m_offersNoted)
            append({m_stacked > 0 ? Kind::OfferWithEffects : Kind::Offer}, true, m_offersNoted);
        m_carried = 0;
        if (std::exchange(m_stacked, 0) > 0)
            append({Kind::ClearEffects});
    }

    void append(const Node &node, bool answer = true, std::size_t payload = 0)
    {
        m_isRecordable &= m_path.steps.size() < stepsInPath;
        if (!m_isRecordable)
            return;
        // Filled in place, since copying a struct that was just written in parts stalls the
        // processor.
        Path::Step &step = m_path.steps.emplace_back();
        step.node.kind = node.kind;
        step.node.subject = node.subject;
        step.node.number = node.number;
        step.answer = answer;
        step.state = std::exchange(m_state, noState);
        step.payload = static_cast<std::uint32_t>(payload);
        step.stacked = static_cast<std::uint32_t>(m_stacked);
        if (m_node != abandoned)
            m_node = m_graphs.nodeAfter(m_node, step);
    }

    /// A state is of use only where the graph is unexplored.
    StateId state() { return m_node == unexplored && m_isRecordable ? identifyState() : noState; }

    [[gnu::noinline]] StateId identifyState()
    {
        const auto &[slot, questions, type, owners] = m_known;
        m_key.clear();
        m_key.add(m_start.block, m_at - m_bytecode.instructions.data(), m_carried, m_stacked > 0,
                  slot, questions, type, owners);
        addRegisters(m_key, m_registers, m_code.names.variables.size(), m_stacked);
        return m_graphs.stateOf(m_key);
    }

    /// A move depends on the pieces at the starts of its segments: it names the type that moves,
    /// and leaves out a segment that has none.
    void readSegments(const Statement &statement)
    {
        if (!m_registers.isEntering)
            readType(m_registers.cursors.from, statement.layer);
        if (statement.op != Statement::Op::Add)
            return;
        for (const Segment &segment : m_registers.pending.segments)
            readType(segment.from, segment.layer);
    }

    void readText(const Text &text)
    {
        for (const Text::Part &part : text.parts) {
            const Cell cell = locate(part.expression.location);
            if (part.kind == Text::Part::Kind::PieceName)
                readType(cell, part.expression.layer);
        }
    }

    void readType(Cell cell, Layer layer)
    {
        if (cell != noCell && slotOf(cell, layer) != m_ownSlot)
            note({Kind::IsOfType, slotOf(cell, layer), {m_position.at(cell, layer).type}});
    }

    void askOwner(Slot slot, Word owners, bool answer)
    {
        if (slot != m_known.slot || m_known.questions > 0)
            m_known = {};
        const Word passing = m_known.owners & owners;
        if (slot != m_known.slot || (passing != 0 && passing != m_known.owners))
            note({Kind::IsOwnedBy, slot, {owners}}, answer);
        m_known = {.slot = slot, .owners = m_known.owners & (answer ? owners : ~owners)};
    }

    void askType(const Node &test, bool answer)
    {
        const Slot slot = test.subject;
        if (slot == m_ownSlot)
            return;
        if (slot != m_known.slot || m_known.questions == 0)
            m_known = {};
        if (m_known.questions > typeTestsBeforeLookup)
            return;
        const bool isTest = m_known.questions < typeTestsBeforeLookup;
        const TypeId type = isTest ? noType : m_position.pieces()[slot].type;
        note(isTest ? test : Node{Kind::IsOfType, slot, {type}}, answer || !isTest);
        m_known = {slot, m_known.questions + 1, type};
    }

    void askInterpreter(const Expression &test, Cell cell, bool answer)
    {
        if (test.is(CellTest::IsPiece))
            askType({Kind::IsOfType, slotOf(cell, test.layer), {std::uint64_t(test.subject)}},
                    answer);
        else if (test.is(CellTest::LastFrom))
            note({Kind::IsLastFrom, cell}, answer);
        else if (test.is(CellTest::LastTo))
            note({Kind::IsLastTo, cell}, answer);
        else if (isOfPosition(traitsOf(test).reads))
            note({Kind::Passes, cell, {.test = &test}}, answer);
    }

    Cell locate(Location location)
    {
        locates(location);
        return m_interpreter.locate(location, m_registers, m_registers.cursors.cursor);
    }

    Slot slotOf(Cell cell, Layer layer) const
    {
        return static_cast<Slot>(m_position.slot(cell, layer));
    }

    BytecodeRunner &m_runner;
    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Code &m_code;
    const Position &m_position;
    const Start m_start;
    GraphStore &m_graphs;
    NodeId m_node; ///< how far the path has come in the graph; `abandoned` if it needs no states
    Key m_key;
    Path &m_path;
    Slot m_ownSlot = noSlot; ///< that of the block's own piece, whose type and owner are known

    const Interpreter::Lease m_lease;
    Registers &m_registers;
    const Bytecode &m_bytecode;
    const Instruction *m_at = nullptr; ///< the instruction that is running
    std::size_t m_offersNoted = 0;
    StateId m_state = noState; ///< for the next step
    std::size_t m_stacked = 0; ///< how many of the pending effects are on the stack
    int m_carried = 0;         ///< how many questions a single effect has stayed off the stack for
    bool m_isRecordable = true;
    SlotKnowledge m_known;
};

} // namespace

void recordPath(BytecodeRunner &runner, GraphStore &graphs, const Start &start, Path &path)
{
    PathRecorder(runner, graphs, start, path).run();
}

} // namespace karakuri::zrf
