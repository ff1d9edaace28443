#pragma once

#include "runtimes/lisp/machine/fast/block_counters.h"
#include "runtimes/lisp/machine/fast/fast_cases.h"

namespace karakuri::lisp {

/// In instructions. A longer stretch of straight code is divided.
inline constexpr std::uint16_t longestBlock = 32;

constexpr bool jumps(Op op)
{
    return op == Op::Jump || op == Op::JumpIfNil || op == Op::JumpUnlessNil || op == Op::Goto ||
           op == Op::Match;
}

/// Go, Fail, MakeFunarg and Builtin are always the evaluator's, and the loop resumes after them.
constexpr bool endsBlock(Op op)
{
    return jumps(op) || op == Op::Call || op == Op::Exit || op == Op::Go || op == Op::Fail ||
           op == Op::MakeFunarg || op == Op::Builtin;
}

/// How many of its arguments an instruction can fetch for itself, if it has just that many.
constexpr std::uint32_t fetchableArguments(Op op)
{
    switch (op) {
    case Op::Exit:
    case Op::Cxr:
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

Superinstruction::Handler handlerFor(const Superinstruction &fused);

/// Runs from the head of a basic block, for as long as whole blocks can be admitted.
LoopExit runThreaded(EvaluatorState &state, Gate &gate, BlockCounters &blocks);

} // namespace karakuri::lisp
