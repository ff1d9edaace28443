#include "runtimes/zrf/fast/recorder.h"

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/fast/scans.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

constexpr int statementsInPath = 20'000;
/// More effects than this go on the stack before the next question.
constexpr std::size_t effectsInState = 1;
constexpr Slot noSlot = 0xFFFFFFFF;

/// Rules often ask about one type after another on one slot. After this many such questions the
/// path asks outright what is there, and needs to ask no more.
constexpr int guessesAtType = 2;

/// The slot of the latest questions about types.
struct Focus {
    Slot slot = noSlot;
    int questions = 0;
    TypeId type = noType; ///< once it has been asked outright
};

class Recorder {
public:
    Recorder(Interpreter &interpreter, Scans &scans, const PlanKey &key)
        : m_interpreter(interpreter), m_rules(interpreter.rules()), m_code(interpreter.code()),
          m_position(*interpreter.position()), m_scans(scans), m_key(key)
    {
        const Block &block = m_code.blocks[key.block];
        m_registers.begin(m_code, block, key.mover, key.start);
        m_registers.next += static_cast<Address>(gateOf(m_code, block).size());
        m_registers.pending.price = key.price;
        if (block.belongsToPiece())
            m_ownSlot = slotOf(key.start, m_rules.pieces[block.type].layer);
    }

    Path run()
    {
        bool goesOn = true;
        for (int count = 0; goesOn && m_isPlannable && count < statementsInPath; ++count) {
            m_questions.clear();
            m_focusBefore = m_focus;
            const std::optional<Scans::Id> scan = m_scans.begunBy(m_code, m_registers);
            goesOn =
                scan ? recordScan(*scan) : recordStatement(m_code.statements[m_registers.next]);
        }
        if (goesOn || !m_isPlannable)
            m_path.ending = needsInterpreter;
        return std::move(m_path);
    }

private:
    using Kind = Node::Kind;

    // These two return whether the block goes on.

    bool recordScan(Scans::Id scan)
    {
        stackEffects();
        m_state = state();
        const Scans::Result &result = m_scans.resultOf(scan, m_interpreter);
        append({.node = {Kind::ScanGives, scan, {result.hash}}});
        m_scans.skip(scan, result, m_registers);
        m_isPlannable = result.ending != Scans::Result::Ending::IsTooLong;
        return result.ending == Scans::Result::Ending::GoesOn;
    }

    bool recordStatement(const Statement &statement)
    {
        // A fault is blamed on the statement before the next.
        ++m_registers.next;
        readStatement(statement);
        --m_registers.next;
        if (!m_isPlannable)
            return false;

        const bool isAdd = statement.op == Statement::Op::Add;
        if (!m_questions.empty() && !isAdd)
            stackEffects();
        if (!m_questions.empty() || isAdd)
            m_state = state();
        for (const Path::Step &question : m_questions)
            append(question);

        m_offered.clear();
        Sink sink{.moves = &m_offered};
        const bool goesOn = m_interpreter.step(m_registers, sink);
        if (isAdd)
            noteOffers();
        m_state = 0;
        return goesOn;
    }

    void stackEffects()
    {
        const std::vector<Effect> &effects = m_registers.pending.effects;
        if (effects.size() <= std::max(m_stacked, effectsInState))
            return;
        m_state = state();
        for (; m_stacked < effects.size(); ++m_stacked) {
            append({.node = {Kind::PushEffect}, .part = m_path.effects.size()});
            m_path.effects.push_back(effects[m_stacked]);
        }
    }

    void noteOffers()
    {
        const Kind kind = m_stacked > 0 ? Kind::OfferWithEffects : Kind::Offer;
        for (const Move &move : m_offered.moves()) {
            append({.node = {kind}, .part = m_path.moves.size()});
            std::vector<Effect> &effects = m_path.moves.emplace_back(move).effects;
            effects.erase(effects.begin(), effects.begin() + std::ptrdiff_t(m_stacked));
        }
        if (std::exchange(m_stacked, 0) > 0)
            append({.node = {Kind::ClearEffects}});
    }

    void append(Path::Step step)
    {
        step.state = std::exchange(m_state, 0);
        m_path.steps.push_back(step);
    }

    std::uint64_t state() const
    {
        const Registers &now = m_registers;
        const Cursors &cursors = now.cursors;
        const Move &pending = now.pending;
        std::uint64_t hash = stirred(
            now.next, packed(m_key.mover, m_key.start, m_stacked > 0, m_focusBefore.questions));
        const auto stir = [&](std::uint64_t value) { hash = stirred(hash, value); };
        stir(packed(cursors.cursor, cursors.mark, cursors.from, cursors.to));
        if (now.flags.any())
            stir(std::hash<decltype(now.flags)>()(now.flags));
        for (std::size_t cell = 0; cell < now.positionFlags.size(); ++cell) {
            if (now.positionFlags[cell] != 0)
                stir(stirred(cell, now.positionFlags[cell]));
        }
        for (const Number variable : now.variables)
            stir(static_cast<std::uint32_t>(variable));

        stir(packed(now.isEntering, pending.keepsTurn, 0, 0) | pending.resolution);
        if (!pending.ownNotation.empty())
            stir(std::hash<std::string>()(pending.ownNotation));
        stir(packed(0, static_cast<std::uint32_t>(pending.effort), 0, 0) |
             static_cast<std::uint32_t>(pending.price));
        if (m_focusBefore.questions > 0)
            stir(packed(m_focusBefore.type, 0, 0, 0) | m_focusBefore.slot);
        for (const Number variable : pending.variables)
            stir(static_cast<std::uint32_t>(variable));
        for (const Segment &segment : pending.segments)
            stir(packed(segment.from, segment.to, segment.layer, segment.becomes));
        for (const Effect &effect : std::span(pending.effects).subspan(m_stacked))
            hash = stirred(hash, effect);
        return hash | 1;
    }

    void readStatement(const Statement &statement)
    {
        using enum Statement::Op;
        const Cell cell = locate(statement.location);
        switch (statement.op) {
        case Go:
        case SetMark:
        case SetFrom:
        case SetTo:
        case Jump:
        case End:
        case Capture:
        case Create:
        case ChangeType:
        case ChangeOwner:
        case Flip:
        case KeepTurn:
        case Resolve: break;
        case GoToCoordinates: readAll(statement.argument.operands); break;
        case Verify:
        case JumpUnless:
        case SetFlag:
        case SetPositionFlag:
        case SetVariable:
        case SetAttribute:
        case SetCounter:
        case SetEffort: read(statement.argument); break;
        case Cascade:
        case Add: readSegments(statement); break;
        case SetNotation: readText(m_code.texts[statement.subject]); break;
        case Cover:
            if (cell != noCell)
                m_questions.push_back({.node = {Kind::Cover, cell}});
            break;
        default: m_isPlannable = false; break;
        }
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
            if (part.kind == Text::Part::Kind::Value)
                read(part.expression);
            else if (part.kind == Text::Part::Kind::PieceName)
                readType(cell, part.expression.layer);
        }
    }

    void read(const Expression &expression)
    {
        using enum Expression::Op;
        const std::vector<Expression> &operands = expression.operands;
        if (expression.hasLocation()) {
            if (const Cell cell = locate(expression.location); cell != noCell)
                readCell(expression, cell);
        } else if (expression.op == And || expression.op == Or) {
            for (const Expression &operand : operands) {
                read(operand);
                if (&operand == &operands.back() || holds(operand) == (expression.op == Or))
                    break;
            }
        } else if (expression.op == Choice) {
            read(operands[0]);
            read(operands[holds(operands[0]) ? 1 : 2]);
        } else if (expression.op == Not || expression.isArithmetic()) {
            readAll(operands);
        } else if (expression.op != Constant && expression.op != Flag &&
                   expression.op != Variable) {
            m_isPlannable = false;
        }
    }

    void readAll(const std::vector<Expression> &expressions)
    {
        for (const Expression &expression : expressions)
            read(expression);
    }

    void readCell(const Expression &test, Cell cell)
    {
        using enum Expression::Op;
        const Slot slot = slotOf(cell, test.layer);
        switch (test.op) {
        case OnBoard:
        case InZone:
        case PositionFlag:
        case IsCell:
        case Marked:
        case GoalPosition:
        case Coordinate: break;
        case Empty:
        case Friend:
        case Enemy:
        case Neutral:
            if (slot != m_ownSlot) {
                m_focus = {};
                ask({Kind::IsOwnedBy, slot, {ownersThatPass(test.op)}}, test);
            }
            break;
        case IsPiece: askType(slot, test); break;
        case Property: readType(cell, test.layer); break;
        case Attribute: ask({Kind::HasAttribute, slot, {std::uint64_t(test.subject)}}, test); break;
        case LastFrom: ask({Kind::IsLastFrom, cell}, test); break;
        case LastTo: ask({Kind::IsLastTo, cell}, test); break;
        case Attacked:
        case Defended:
        case AdjacentToEnemy:
        case InRegion: ask({Kind::Passes, cell, {.test = &test}}, test); break;
        default: m_isPlannable = false; break;
        }
    }

    void readType(Cell cell, Layer layer)
    {
        if (cell == noCell || slotOf(cell, layer) == m_ownSlot)
            return;
        const TypeId type = m_position.at(cell, layer).type;
        m_questions.push_back({.node = {Kind::IsOfType, slotOf(cell, layer), {type}}});
    }

    void askType(Slot slot, const Expression &test)
    {
        if (slot == m_ownSlot || (slot == m_focus.slot && m_focus.questions > guessesAtType))
            return;
        if (slot != m_focus.slot)
            m_focus = {slot};
        if (++m_focus.questions <= guessesAtType)
            return ask({Kind::IsOfType, slot, {static_cast<std::uint64_t>(test.subject)}}, test);
        m_focus.type = m_position.pieces()[slot].type;
        m_questions.push_back({.node = {Kind::IsOfType, slot, {m_focus.type}}});
    }

    void ask(const Node &question, const Expression &test)
    {
        m_questions.push_back({question, holds(test) != test.isNegated});
    }

    std::uint64_t ownersThatPass(Expression::Op test) const
    {
        using enum Expression::Op;
        if (test == Empty || test == Friend)
            return ownerBit(test == Empty ? noPlayer : m_key.mover);
        std::uint64_t owners = 0;
        for (Player owner = 0; owner < m_rules.players.size(); ++owner) {
            if (test == Enemy ? m_interpreter.isEnemy({0, owner}, m_key.mover)
                              : m_rules.players[owner].isNeutral)
                owners |= ownerBit(owner);
        }
        return owners;
    }

    bool holds(const Expression &condition)
    {
        return m_interpreter.test(condition, m_registers, m_registers.cursors.cursor);
    }

    Cell locate(Location location)
    {
        if (location.kind == Location::Kind::LastFrom || location.kind == Location::Kind::LastTo)
            m_isPlannable = false;
        return m_interpreter.locate(location, m_registers, m_registers.cursors.cursor);
    }

    Slot slotOf(Cell cell, Layer layer) const
    {
        return static_cast<Slot>(m_position.slot(cell, layer));
    }

    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Code &m_code;
    const Position &m_position;
    Scans &m_scans;
    const PlanKey m_key;
    Slot m_ownSlot = noSlot; ///< whose piece's type and owner are known

    Registers m_registers;
    MoveList m_offered;
    std::vector<Path::Step> m_questions; ///< of the statement at hand
    std::uint64_t m_state = 0;           ///< for the next step
    std::size_t m_stacked = 0;           ///< how many of the pending effects are on the stack
    bool m_isPlannable = true;
    Focus m_focus;
    Focus m_focusBefore; ///< the statement at hand
    Path m_path;
};

} // namespace

Path recordPath(Interpreter &interpreter, Scans &scans, const PlanKey &key)
{
    return Recorder(interpreter, scans, key).run();
}

std::span<const Statement> gateOf(const Code &code, const Block &block)
{
    const auto isGate = [&](const Statement &statement) {
        return block.role == Block::Role::Purchase && statement.op == Statement::Op::Verify &&
               statement.argument.op == Expression::Op::InRegion &&
               statement.argument.location.kind == Location::Kind::Cursor;
    };
    const auto first = code.statements.begin() + block.entry;
    return {first, std::find_if_not(first, code.statements.end(), isGate)};
}

} // namespace karakuri::zrf
