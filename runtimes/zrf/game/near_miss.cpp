#include "runtimes/zrf/game/near_miss.h"

#include "runtimes/zrf/game/failed_test.h"

namespace karakuri::zrf {

namespace {
// An overruled test can send a loop round for ever, and the runs multiply.
constexpr std::size_t mostWaiting = 5'000;
constexpr int mostStatements = 500'000;
constexpr int mostInOneRun = 20'000;
} // namespace

bool fits(const Move &move, const Attempt &attempt)
{
    if (attempt.bought != noItem)
        return move.item == attempt.bought && move.to == attempt.to;
    if (attempt.dropped != noType)
        return move.kind == MoveKind::Drop && move.type == attempt.dropped && move.to == attempt.to;
    return move.from == attempt.from && move.to == attempt.to;
}

void NearMissSearch::add(BlockId block, Player mover, Cell start)
{
    m_waiting.push_back({});
    m_waiting.back().registers.begin(m_code, m_code.blocks[block], mover, start);
}

bool NearMissSearch::run()
{
    for (; !m_waiting.empty(); m_waiting.pop_front()) {
        if (follow(m_waiting.front()))
            return true;
    }
    return false;
}

std::optional<Diagnostic> NearMissSearch::failedTest()
{
    const std::shared_ptr<const Overruling> &blamed = m_waiting.front().blamed;
    if (!blamed)
        return std::nullopt;
    return describeFailedTest(m_interpreter, blamed->registers, blamed->wanted);
}

bool NearMissSearch::follow(Candidate &candidate)
{
    Sink sink{.moves = &m_moves};
    bool goesOn = true;
    for (int count = 0; goesOn && count < mostInOneRun && ++m_statements < mostStatements;
         ++count) {
        branch(candidate);
        m_moves.clear();
        goesOn = m_interpreter.step(candidate.registers, sink);
        if (findFitting(m_moves.moves(), m_attempt))
            return true;
    }
    return false;
}

/// Before a test, queues the run in which it comes out the other way.
void NearMissSearch::branch(const Candidate &candidate)
{
    const Registers &registers = candidate.registers;
    const Statement &statement = m_code.statements[registers.next];
    const bool verifies = statement.op == Statement::Op::Verify;
    if ((!verifies && statement.op != Statement::Op::JumpUnless) || m_waiting.size() >= mostWaiting)
        return;
    const bool holds = m_interpreter.test(statement.argument, registers, registers.cursors.cursor);
    if (verifies && holds)
        return;

    Candidate other = candidate;
    other.registers.next = holds ? statement.subject : registers.next + 1;
    // The author's own words are better than ours, even for a later test.
    const bool hasReason = verifies && statement.subject != noText;
    if (!other.blamed || (hasReason && !other.blamed->hasReason))
        other.blamed = std::make_shared<Overruling>(Overruling{registers, !holds, hasReason});
    m_waiting.push_back(std::move(other));
}

} // namespace karakuri::zrf
