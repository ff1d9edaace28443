#pragma once

#include "runtimes/core/language/step.h"
#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/machine/fault.h"

#include <memory>
#include <span>

namespace karakuri::lisp {

/// How deep the forms of one function may be nested.
inline constexpr int deepestForm = 2048;

/// The instructions of a stack machine. A slot is a place on the stack, counted from the base of
/// the call; the slot of a variable holds its pair of the association list.
enum class Op : std::uint8_t {
    // Each of these starts an evaluation, and so asks the gate.
    Constant,     ///< pushes the operand
    Local,        ///< pushes the variable whose pair is in slot `index`
    Free,         ///< pushes the variable, which it has to search for
    BeginBuiltin, ///< checks that the operand is still the built-in that form `index` was compiled
                  ///< for
    BeginCall,    ///< checks that the operand is a function, before the arguments of form `index`
    Begin,        ///< of a form that needs no check

    Push,
    Verdict, ///< pushes the operand as the value of an AND or OR
    Pop,
    PopAssigned, ///< a SETQ that is a statement, which TRACESET reports
    SetLocal,
    SetFree,
    Jump,
    JumpIfNil,
    JumpUnlessNil,
    Match, ///< pops a choice of SELECT; pops the key too if they are EQUAL, and otherwise jumps

    SaveEnvironment,
    Bind,      ///< the operand to NIL
    Goto,      ///< cuts the stack down to `index` slots, and jumps
    LeaveProg, ///< restores the environment that slot `index` saved, and leaves the value there
    Go,        ///< to a label of a PROG in some caller

    Call,  ///< the operand, with `index` arguments
    Close, ///< makes a FUNARG of the operand
    Exit,
    Fail, ///< with fault number `index`
    StartTask,
    ResumeTask,

    // These call the built-in that the operand names, with `index` arguments. All but the first
    // know a quicker way for the usual case.
    Builtin,
    Halves, ///< CAR, CDR and their compositions
    Cons,
    List,
    Atom,
    Null,
    NumberP,
    Eq,
    Equal,
    Plus,
    Difference,
    Times,
    Add1,
    Sub1,
    LessP,
    GreaterP,
    ZeroP,

    // Only strides have these.
    Run,       ///< heads a run that has `index` steps
    Otherwise, ///< the test T, and the JumpIfNil that it never takes
};

inline constexpr std::size_t opCount = static_cast<std::size_t>(Op::Otherwise) + 1;

class Evaluator;
struct Course;
struct Stride;

struct Instruction {
    Op op = Op::Push;
    /// For Halves: a bit for each letter from the right, set for D, and then a set bit.
    std::uint8_t path = 0;
    std::uint16_t nesting = 0; ///< of its form within the function
    Site site = 0;
    Value operand = nil;
    std::uint32_t index = 0;
    /// The distance to its target or, for one that may call, to where the value is wanted.
    std::int32_t jump = 1;
    const Stride *run = nullptr; ///< the head of the run that starts here, if one does

    bool isStep() const { return op <= Op::Begin; }
};

/// Where a stride finds one of its last two arguments.
enum class Source : std::uint8_t { Stack, Local, Constant };

/// The same code in fewer pieces. A *run* of instructions is entered only at its start and left
/// only at its end, so its steps can be admitted all at once. That leaves some of them nothing to
/// do, and lets others be done by the instruction whose arguments they push.
struct Stride {
    /// Takes the stride and those after it. Its parameters are the state of a sprint.
    using Taker = void (*)(const Stride *at, Value *top, Value *slots, Step freeSteps,
                           Course &course, Evaluator &evaluator);
    union Argument {
        std::uint32_t slot;
        Value constant;
    };

    Taker take = nullptr;
    const Instruction *origin = nullptr;
    const Stride *target = nullptr; ///< of a jump
    Op op = Op::Run;
    std::uint8_t path = 0;
    Source leftSource = Source::Stack;
    Source rightSource = Source::Stack; ///< also that of an only argument
    Value operand = nil;
    std::uint32_t index = 0;
    Argument left{};
    Argument right{};

    // Of the run that this heads.
    std::uint16_t length = 0;
    std::uint16_t account = 0;
    std::span<const Instruction> instructions() const { return {origin, length}; }
};

/// What a GO or RETURN in a called function needs to know of a PROG.
struct Prog {
    struct Label {
        Value name;
        std::uint32_t address;
    };

    std::uint32_t begin = 0;
    std::uint32_t end = 0;    ///< the address of its LeaveProg
    std::uint32_t height = 0; ///< of the stack between statements
    std::vector<Label> labels;
};

/// A compiled LAMBDA, a compiled form, or the two steps of a task. It never changes.
struct Procedure {
    std::vector<Instruction> code;
    /// Every function has them. They and the code point to each other, so neither can be copied.
    std::unique_ptr<const Stride[]> strides;
    std::vector<Value> parameters;
    std::uint32_t slotCount = 0; ///< the most that it needs
    Value source = nil;
    bool isFunction = false;
    std::optional<Task> task;

    std::vector<Value> forms;
    std::vector<Prog> progs; ///< inner ones first
    std::vector<Fault> faults;
};

} // namespace karakuri::lisp
