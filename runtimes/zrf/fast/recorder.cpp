#include "runtimes/zrf/fast/recorder.h"

#include "runtimes/zrf/fast/execution.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

constexpr std::size_t stepsInPath = 20'000;
/// Effects go on the stack before the next question, but a lone one is carried past a few.
constexpr int questionsCarried = 4;
constexpr Slot noSlot = 0xFFFFFFFF;

/// Rules often ask about one type after another on one slot. After this many such questions the
/// path asks outright what is there, and needs to ask no more.
constexpr int guessesAtType = 2;

/// What the latest questions, all about one slot, have shown.
struct Focus {
    Slot slot = noSlot;
    int questions = 0;      ///< about its type
    TypeId type = noType;   ///< once it has been asked outright
    Word owners = ~Word{0}; ///< of whom it may still be one's
};

class Recorder {
public:
    Recorder(Runner &runner, const Start &key, bool wantsStates, Path &path)
        : m_runner(runner), m_interpreter(runner.interpreter()), m_rules(m_interpreter.rules()),
          m_code(m_interpreter.code()), m_position(*m_interpreter.position()), m_key(key),
          m_wantsStates(wantsStates), m_path(path), m_lease(m_interpreter), m_registers(*m_lease),
          m_routine(runner.begin(key, m_registers))
    {
        if (const Block &block = m_code.blocks[key.block]; block.belongsToPiece())
            m_ownSlot = slotOf(key.cell, m_rules.pieces[block.type].layer);
    }

    [[gnu::flatten]] void run()
    {
        m_path.steps.clear();
        m_path.moves.clear();
        m_path.effects.clear();
        Sink sink{.moves = &m_path.moves};
        const Label ending = Execution(m_runner, m_registers, sink, *this).run(m_routine);
        m_path.ending = ending == givesUp || !m_isPlannable ? unplanned : finished;
    }

    // What an Execution tells its listener.

    void locates(Location location)
    {
        if (isOfPosition(readsOf(location)))
            m_isPlannable = false;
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
            const Outlook &outlook = m_runner.routines().outlookOf(m_key.mover);
            askOwner(slot, outlook.owners[test.subject], answer);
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
            const Player player = m_interpreter.playerMeant(number.player, m_key.mover);
            const auto slot = std::uint32_t(m_rules.counters[number.subject].slotOf(player));
            note({Kind::CounterIs, slot, {std::uint32_t(m_position.counter(slot))}});
        }
    }

    void covers(const Instruction &instruction, Cell cell)
    {
        m_at = &instruction;
        note({Kind::Cover, cell});
    }

    void scans(const Instruction &instruction, Scans::Id scan, const Scans::Result &result)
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
        m_state = statement.op == Add ? state() : 0;
        if (statement.op == Add || statement.op == Cascade)
            readSegments(statement);
        else if (statement.op == SetNotation)
            readText(m_code.texts[statement.subject]);
    }

    void hasExecuted(const Instruction &instruction)
    {
        if (m_code.statements[instruction.subject].op == Statement::Op::Add)
            noteOffers();
        m_state = 0;
    }

private:
    using Kind = Node::Kind;

    /// Appends a question, or an action that does not change the registers.
    void note(const Node &node, bool answer = true)
    {
        // A statement may take several steps, which its state would not tell apart.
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

    void append(const Node &node, bool answer = true, std::size_t part = 0)
    {
        m_isPlannable &= m_path.steps.size() < stepsInPath;
        if (!m_isPlannable)
            return;
        // Filled in place, since copying a struct that was just written in parts stalls the
        // processor.
        Path::Step &step = m_path.steps.emplace_back();
        step.node.kind = node.kind;
        step.node.subject = node.subject;
        step.node.number = node.number;
        step.answer = answer;
        step.state = std::exchange(m_state, 0);
        step.part = static_cast<std::uint32_t>(part);
        step.stacked = static_cast<std::uint32_t>(m_stacked);
    }

    std::uint64_t state() const { return m_wantsStates ? hashOfState() : 0; }

    [[gnu::noinline]] std::uint64_t hashOfState() const
    {
        const Registers &now = m_registers;
        const Cursors &cursors = now.cursors;
        const Move &pending = now.pending;
        std::uint64_t hash = hashCombine(
            packed(m_at - m_routine.instructions.data(), 0, 0, 0) | m_key.block,
            packed(m_key.mover, m_key.cell, 2 * m_carried + (m_stacked > 0), m_focus.questions));
        const auto stir = [&](std::uint64_t value) { hash = hashCombine(hash, value); };
        stir(packed(cursors.cursor, cursors.mark, cursors.from, cursors.to));
        hash = hashCombine(hash, now.flags);
        for (std::size_t cell = 0; cell < now.positionFlags.size(); ++cell) {
            if (now.positionFlags[cell] != 0)
                stir(hashCombine(cell, now.positionFlags[cell]));
        }
        for (const Number variable : std::span(now.variables).first(m_code.names.variables.size()))
            stir(static_cast<std::uint32_t>(variable));

        stir(packed(now.isEntering, pending.keepsTurn, 0, 0) | pending.resolution);
        if (!pending.ownNotation.empty())
            stir(std::hash<std::string>()(pending.ownNotation));
        stir(packed(0, static_cast<std::uint32_t>(pending.effort), 0, 0) |
             static_cast<std::uint32_t>(pending.price));
        if (m_focus.slot != noSlot)
            hash = hashCombine(hashCombine(hash, m_focus.owners),
                               packed(m_focus.type, 0, 0, 0) | m_focus.slot);
        for (const Number variable : pending.variables)
            stir(static_cast<std::uint32_t>(variable));
        for (const Segment &segment : pending.segments)
            stir(packed(segment.from, segment.to, segment.layer, segment.becomes));
        for (const Effect &effect : std::span(pending.effects).subspan(m_stacked))
            hash = hashCombine(hash, effect);
        return hash | 1;
    }

    /// A segment is left out if nothing stands at its start, and a move names the type that moves.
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
        if (slot != m_focus.slot || m_focus.questions > 0)
            m_focus = {};
        const Word passing = m_focus.owners & owners;
        if (slot != m_focus.slot || (passing != 0 && passing != m_focus.owners))
            note({Kind::IsOwnedBy, slot, {owners}}, answer);
        m_focus = {.slot = slot, .owners = m_focus.owners & (answer ? owners : ~owners)};
    }

    void askType(const Node &guess, bool answer)
    {
        const Slot slot = guess.subject;
        if (slot == m_ownSlot)
            return;
        if (slot != m_focus.slot || m_focus.questions == 0)
            m_focus = {};
        if (m_focus.questions > guessesAtType)
            return;
        const bool isGuess = m_focus.questions < guessesAtType;
        const TypeId type = isGuess ? noType : m_position.pieces()[slot].type;
        note(isGuess ? guess : Node{Kind::IsOfType, slot, {type}}, answer || !isGuess);
        m_focus = {slot, m_focus.questions + 1, type};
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

    Runner &m_runner;
    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Code &m_code;
    const Position &m_position;
    const Start m_key;
    const bool m_wantsStates;
    Path &m_path;
    Slot m_ownSlot = noSlot; ///< whose piece's type and owner are known

    const Interpreter::Lease m_lease;
    Registers &m_registers;
    const Routine &m_routine;
    const Instruction *m_at = nullptr;
    std::size_t m_offersNoted = 0;
    std::uint64_t m_state = 0; ///< for the next step
    std::size_t m_stacked = 0; ///< how many of the pending effects are on the stack
    int m_carried = 0;
    bool m_isPlannable = true;
    Focus m_focus;
};

} // namespace

void recordPath(Runner &runner, const Start &key, bool wantsStates, Path &path)
{
    Recorder(runner, key, wantsStates, path).run();
}

} // namespace karakuri::zrf
