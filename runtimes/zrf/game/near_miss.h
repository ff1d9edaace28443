#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/game/why_not.h"

#include <deque>

namespace karakuri::zrf {

bool fits(const Move &move, const Attempt &attempt);

/// The first of the moves that does what was attempted, or null.
template <typename Moves>
const Move *findFitting(const Moves &moves, const Attempt &attempt)
{
    for (const Move &move : moves) {
        if (fits(move, attempt))
            return &move;
    }
    return nullptr;
}

/// Finds the run of a block that would have offered a move with the fewest of its tests coming out
/// the other way, and blames the first of those tests.
class NearMissSearch {
public:
    NearMissSearch(Interpreter &interpreter, const Attempt &attempt)
        : m_interpreter(interpreter), m_code(interpreter.code()), m_attempt(attempt)
    {}

    void add(BlockId block, Player mover, Cell start);

    /// Whether some run offers the move. The other two functions then describe that run.
    bool run();
    const Block &block() const { return *m_waiting.front().registers.block; }
    /// Nothing, if no test had to be overruled.
    std::optional<Diagnostic> failedTest();

private:
    struct Overruling {
        Registers registers;
        bool wanted = false;
        bool hasReason = false;
    };

    struct Candidate {
        Registers registers;
        std::shared_ptr<const Overruling> blamed;
    };

    bool follow(Candidate &candidate);
    void branch(const Candidate &candidate);

    Interpreter &m_interpreter;
    const Code &m_code;
    const Attempt &m_attempt;
    std::deque<Candidate> m_waiting; ///< those with the fewest tests overruled come first
    MoveList m_moves;
    int m_statements = 0;
};

} // namespace karakuri::zrf
