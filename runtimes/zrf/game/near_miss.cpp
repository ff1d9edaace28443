#include "runtimes/zrf/game/near_miss.h"

#include "runtimes/zrf/game/failed_test.h"

#include <deque>

namespace karakuri::zrf {

namespace {

// An overruled test can send a loop round for ever, and the runs multiply.
constexpr std::size_t mostWaiting = 5'000;
constexpr int mostStatements = 500'000;
constexpr int mostInOneRun = 20'000;

struct Overruling {
    Registers registers;
    bool wanted = false;
    bool hasReason = false;
};

struct OverruledRun {
    Registers registers;
    std::shared_ptr<const Overruling> blamed;
};

/// If the run stands before a test, queues the run in which that comes out the other way.
void branch(Interpreter &interpreter, const OverruledRun &run, std::deque<OverruledRun> &waiting)
{
    const Registers &registers = run.registers;
    const Statement &statement = interpreter.code().statements[registers.next];
    const bool verifies = statement.op == Statement::Op::Verify;
    if ((!verifies && statement.op != Statement::Op::JumpUnless) || waiting.size() >= mostWaiting)
        return;
    const bool holds = interpreter.test(statement.argument, registers, registers.cursors.cursor);
    if (verifies && holds)
        return;

    OverruledRun other = run;
    other.registers.next = holds ? statement.subject : registers.next + 1;
    // The author's own words are better than ours, even for a later test.
    const bool hasReason = verifies && statement.subject != noText;
    if (!other.blamed || (hasReason && !other.blamed->hasReason))
        other.blamed = std::make_shared<Overruling>(Overruling{registers, !holds, hasReason});
    waiting.push_back(std::move(other));
}

NearMiss nearMissOf(Interpreter &interpreter, const OverruledRun &run)
{
    NearMiss miss{run.registers.block};
    if (run.blamed)
        miss.failedTest =
            describeFailedTest(interpreter, run.blamed->registers, run.blamed->wanted);
    return miss;
}

} // namespace

bool fits(const Move &move, const Attempt &attempt)
{
    if (attempt.bought != noItem)
        return move.item == attempt.bought && move.to == attempt.to;
    if (attempt.dropped != noType)
        return move.kind == MoveKind::Drop && move.type == attempt.dropped && move.to == attempt.to;
    return move.from == attempt.from && move.to == attempt.to;
}

std::optional<NearMiss> findNearMiss(Interpreter &interpreter, const Attempt &attempt,
                                     const std::vector<Start> &starts)
{
    // Those with the fewest tests overruled come first.
    std::deque<OverruledRun> waiting;
    for (const Start &start : starts)
        waiting.emplace_back().registers.begin(interpreter.code(), start);

    MoveList moves;
    for (int statements = 0; !waiting.empty(); waiting.pop_front()) {
        OverruledRun &run = waiting.front();
        Sink sink{.moves = &moves};
        bool goesOn = true;
        for (int count = 0; goesOn && count < mostInOneRun && ++statements < mostStatements;
             ++count) {
            branch(interpreter, run, waiting);
            moves.clear();
            goesOn = interpreter.step(run.registers, sink);
            if (findFitting(moves.moves(), attempt))
                return nearMissOf(interpreter, run);
        }
    }
    return std::nullopt;
}

} // namespace karakuri::zrf
