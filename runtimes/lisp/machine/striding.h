#pragma once

#include "runtimes/lisp/machine/usual_cases.h"

namespace karakuri::lisp {

/// In instructions. A longer stretch of straight code is divided.
inline constexpr std::uint16_t longestRun = 32;

constexpr bool jumps(Op op)
{
    return op == Op::Jump || op == Op::JumpIfNil || op == Op::JumpUnlessNil || op == Op::Goto ||
           op == Op::Match;
}

/// The evaluator does the last four, and a sprint that starts after one should find a run there.
constexpr bool endsRun(Op op)
{
    return jumps(op) || op == Op::Call || op == Op::Exit || op == Op::Go || op == Op::Fail ||
           op == Op::Close || op == Op::Builtin;
}

/// How many of its arguments an instruction can fetch for itself, if it has just that many.
constexpr std::uint32_t fetchableArguments(Op op)
{
    switch (op) {
    case Op::Exit:
    case Op::Halves:
    case Op::Atom:
    case Op::Null:
    case Op::NumberP:
    case Op::Add1:
    case Op::Sub1:
    case Op::ZeroP: return 1;
    case Op::Cons:
    case Op::Eq:
    case Op::Equal:
    case Op::Plus:
    case Op::Difference:
    case Op::Times:
    case Op::LessP:
    case Op::GreaterP: return 2;
    default: return 0;
    }
}

Stride::Taker takerFor(const Stride &stride);

/// Sprints from the start of a run, for as long as whole runs can be admitted.
SprintEnd stride(Evaluator &evaluator, Gate &gate, RunLedger &ledger);

} // namespace karakuri::lisp
