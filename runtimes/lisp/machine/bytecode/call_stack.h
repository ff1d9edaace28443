#pragma once

#include "runtimes/lisp/machine/bytecode/procedure.h"

#include <span>

namespace karakuri::lisp {

/// One call that has not yet returned.
struct Activation {
    const Procedure *procedure = nullptr;
    /// What runs next or, in a caller, the instruction that waits for a value.
    const Instruction *at = nullptr;
    Value environment = nil;
    Value name = nil;       ///< under which the function was called, if any
    std::uint32_t base = 0; ///< where its slots start among the values

    std::uint32_t address() const
    {
        return static_cast<std::uint32_t>(at - procedure->code.data());
    }
};

/// The evaluator's own stack, which is data like any other: it can be copied, shown and left.
struct CallStack {
    static constexpr std::size_t deepestCall = 500'000;
    static constexpr std::size_t mostValues = 3'000'000;

    /// What the gate is told. Anything in a called function is deeper than all of its caller.
    static int depthOf(std::size_t call, const Instruction &at)
    {
        return static_cast<int>(call) * deepestForm + at.nesting;
    }

    Activation &current() { return calls.back(); }
    Value &slot(std::size_t index) { return values[current().base + index]; }
    std::span<Value> topmost(std::size_t count)
    {
        return std::span(values).subspan(height - count, count);
    }
    bool hasRoomForCall() const { return calls.size() != calls.capacity(); }
    std::size_t roomFrom(const Value *place) const
    {
        return static_cast<std::size_t>(values.data() + values.size() - place);
    }
    Value pop() { return values[--height]; }

    void push(Value value)
    {
        makeRoom(height + 1);
        values[height++] = value;
    }

    /// Starts a call whose arguments are the topmost values. Throws G2 if it is one too many.
    void enter(const Procedure &procedure, std::size_t argumentCount, Value environment,
               Value name);
    /// Drops the current call and its values.
    void leave();
    /// Gives back the room that deeper calls once took.
    void shrink();

    std::vector<Activation> calls;
    std::vector<Value> values; ///< with room for all the slots of every call
    std::uint32_t height = 0;
    std::size_t headroom = 0; ///< calls, and values, that are allowed beyond the limits

private:
    void makeRoom(std::size_t size);
};

} // namespace karakuri::lisp
