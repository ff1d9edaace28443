#include "runtimes/zrf/engine/engine.h"

#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/goals.h"

namespace karakuri::zrf {

Engine::Engine(const Rules &rules, Position position, const Allowance &allowance,
               std::vector<std::uint64_t> turnHashes)
    : m_rules(rules), m_code(*rules.code), m_position(rules, std::move(position)),
      m_interpreter(rules, m_code, m_position, allowance), m_turns(std::move(turnHashes))
{
    if (m_turns.hashes().empty())
        m_turns.add(m_position->hash());
}

void Engine::startGame(MoveLog &log)
{
    runScript(m_code.turnStart, &log);
    m_turns.truncate(0);
    m_turns.add(m_position->hash());
}

Engine::Undo Engine::make(const Move &move, MoveLog *log)
{
    const Undo undo = checkpoint();
    m_outcome.reset();
    if (move.kind == MoveKind::Resign) {
        m_outcome = lossFor(m_rules, move.player, Outcome::Cause::Resignation);
        return undo;
    }
    if (move.kind == MoveKind::AgreeDraw) {
        m_outcome = Outcome{Outcome::Cause::Agreement};
        return undo;
    }

    m_position.logTo(log ? &log->events : nullptr);
    const bool turnGoesOn = apply(move, log);
    if (log)
        log->ownEvents = log->events.size();
    if (!turnGoesOn)
        endTurn(log);
    m_position.logTo(nullptr);
    return undo;
}

void Engine::unmake(const Undo &undo)
{
    m_position.rewind(undo.checkpoint);
    m_turns.truncate(undo.turns);
    m_outcome.reset();
}

Outcome Engine::outcomeWithoutMoves()
{
    const Player player = turn().chooser;
    m_position.forgetCaptures();
    std::optional<Outcome> outcome;
    if (!threatsTo(player).empty())
        outcome = judge(m_interpreter, {.first = player, .isCheckmated = true});
    if (!outcome)
        outcome = judge(m_interpreter, {.first = player, .isStalemated = true});
    return outcome.value_or(Outcome{Outcome::Cause::Stalemate});
}

/// The move itself, without the end of the turn. True if the same player goes on.
bool Engine::apply(const Move &move, MoveLog *log)
{
    m_position.forgetCaptures();
    if (move.resolution != noAddress)
        findHidden();
    if (move.price != 0) {
        const std::size_t purse = m_rules.counters[*m_rules.currency].slotOf(move.player);
        m_position.setCounter(purse, m_position->counter(purse) - move.price);
    }
    bool hasProceeded = true;
    if (move.resolution == noAddress)
        m_position.carryOut(move);
    else
        hasProceeded = resolve(move, log);

    TurnState turnState{.turn = m_position->turnState().turn};
    if (hasProceeded && !move.segments.empty()) {
        turnState.lastFrom = move.segments.front().from;
        turnState.lastTo = move.segments.front().to;
    }
    m_position.setTurnState(turnState);
    return (hasProceeded && move.isPartial && continueChain(move)) || move.keepsTurn;
}

void Engine::findHidden()
{
    if (const std::uint64_t state = m_interpreter.stateHash(); m_hiddenIn != state) {
        m_hidden = hiddenSpots(m_interpreter, turn().chooser);
        m_hiddenIn = state;
    }
}

bool Engine::resolve(const Move &move, MoveLog *log)
{
    const Cell from = move.from == noCell ? move.to : move.from;
    m_acting.begin(m_code, m_code.blockAt(move.resolution), move.player, from);
    m_acting.next = move.resolution;
    m_acting.cursors.cursor = m_acting.cursors.to = move.to;
    m_acting.variables = move.variables;
    m_acting.pending = move;
    m_acting.isActing = true;
    m_acting.hidden = m_hidden;
    act(m_acting, log);
    return m_acting.hasProceeded;
}

/// Begins or prolongs a chain, unless the piece has nowhere to go on to.
bool Engine::continueChain(const Move &move)
{
    const TurnState ended = m_position->turnState();
    TurnState chained = ended;
    chained.chainCell = move.segments.empty() ? move.from : move.segments.front().to;
    chained.chainLayer = move.segments.empty() ? move.layer : move.segments.front().layer;
    chained.chainType = move.continuation;
    m_position.setTurnState(chained);

    const TrackedPosition::Checkpoint truth = m_position.checkpoint();
    conceal(m_interpreter, turn().chooser);
    listOffered(m_continuations);
    m_position.rewind(truth);
    if (m_continuations.isEmpty())
        m_position.setTurnState(ended);
    return !m_continuations.isEmpty();
}

void Engine::endTurn(MoveLog *log)
{
    const Player chooser = turn().chooser;
    runScript(m_code.turnEnd, log);
    TurnState turnState = m_position->turnState();
    turnState.turn = turnAfter(turnState.turn);
    m_position.setTurnState(turnState);

    judgeGoals(chooser);
    if (!m_outcome && m_code.turnStart) {
        runScript(m_code.turnStart, log);
        judgeGoals(chooser);
    }
    m_turns.add(m_position->hash());
    if (!m_outcome)
        judgeRepetition(chooser);
}

void Engine::judgeGoals(Player lastChooser)
{
    const std::size_t firstClause = m_interpreter.route().firstGoalThatMayHold();
    if (firstClause < m_code.goals.size())
        m_outcome = judge(m_interpreter, {.first = lastChooser}, firstClause);
}

void Engine::judgeRepetition(Player lastChooser)
{
    constexpr int occurrences = 3;
    if (!m_turns.hasLatestOccurred(occurrences))
        return;
    m_outcome = judge(m_interpreter, {.first = lastChooser, .isRepeated = true});
    if (!m_outcome && m_rules.options.repetitionDraws)
        m_outcome = Outcome{Outcome::Cause::Repetition};
}

void Engine::runScript(std::optional<BlockId> script, MoveLog *log)
{
    if (!script || m_interpreter.realCells().empty())
        return;
    m_acting.begin(m_code, m_code.blocks[*script], turn().mover, m_interpreter.realCells().front());
    act(m_acting, log);
}

void Engine::act(Registers &registers, MoveLog *log)
{
    if (log)
        log->runs.push_back({*m_position, registers});
    Sink nowhere;
    m_interpreter.run(registers, nowhere);
}

std::uint16_t Engine::turnAfter(std::uint16_t turn) const
{
    return turn + 1U < m_rules.turns.size() ? turn + 1 : m_rules.repeatFrom;
}

} // namespace karakuri::zrf
