#pragma once

#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// Tests a condition on a whole set of cells at once, as far as it asks only about the cell itself.
class BitsetFilter {
public:
    BitsetFilter(Interpreter &interpreter, const Occupancy &occupancy)
        : m_interpreter(interpreter), m_occupancy(occupancy)
    {}

    /// Erases cells on which the condition fails. False if it may fail on some that are left.
    bool narrow(const Expression &condition, Player mover, CellSet &cells)
    {
        return keep(condition, true, mover, cells);
    }

private:
    bool keep(const Expression &condition, bool answer, Player mover, CellSet &cells);
    bool keepEach(const Expression &connective, bool answer, Player mover, CellSet &cells);
    bool keepTested(const Expression &test, bool answer, Player mover, CellSet &cells);

    Interpreter &m_interpreter;
    const Occupancy &m_occupancy;
    Registers m_asker; ///< only its mover matters
};

/// The tests with which a purchase opens, as far as the filter decides them. Its bytecode and its
/// graphs leave them out, so whoever runs those must have made them.
std::span<const Statement> preconditionsOf(const Code &code, const Block &block);
/// If so, two purchases go on from the same cells.
bool haveSamePreconditions(const Code &code, const Block &one, const Block &other);

} // namespace karakuri::zrf
