#pragma once

#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/model/traits.h"

#include <algorithm>
#include <array>

/// A routine is rule code laid flat: every condition has become a choice of where to go next, and
/// every sum a few instructions on variables. It serves for any mover and any first cell.
namespace karakuri::zrf {

/// An index into Routine::instructions.
using Label = std::uint16_t;

/// The ways in which a routine can end. Real instructions come after them.
inline constexpr Label blockEnds = 0;
inline constexpr Label loopEnds = 1; ///< of a routine that is only one loop
inline constexpr Label givesUp = 2;  ///< to the interpreter, which reports any fault

/// A set of types fits in a word, because the highest types of a vast game share one bit.
constexpr Word typeBit(TypeId type)
{
    return Word{1} << std::min<unsigned>(static_cast<TypeId>(type + 1), 62);
}
inline constexpr Word offBoardBit = Word{1} << 63;

/// A variable plus a constant.
struct Operand {
    std::uint16_t variable;
    Number offset;
};

struct Instruction {
    enum class Op : std::uint8_t {
        // Tests at `location`.
        IsOnSide,     ///< the Side `subject`
        IsAmongTypes, ///< `types`
        HasAttribute, ///< `subject`
        IsOnBoard,
        Passes, ///< `expression`, which the interpreter answers for the statement `subject`
        // Other tests.
        HasFlag, ///< `subject`
        IsLess,  ///< of `operands`, like the next
        IsEqual,
        // These set the variable `subject`.
        Copy,
        Add,
        Calculate,  ///< `operation` on `operands`
        Coordinate, ///< of the cursor, from `coordinates`
        Evaluate,   ///< `expression`: a property, a coordinate or a counter
        // Statements.
        Go,
        GoToCoordinates, ///< the two `operands`
        SetMark,
        SetFlag, ///< `subject`, like the next
        ClearFlag,
        Cover,
        Resolve, ///< with the code at `subject`
        Scan,    ///< the loop `subject`
        Execute, ///< the statement `subject`, which the interpreter does
        Jump,
    };

    Op op = Op::Jump;
    Operator operation = Operator::Add;
    Layer layer = 0;
    bool holdsPartialSum = false; ///< which is in no variable of the author's
    Location location;
    std::array<Label, 2> next{}; ///< after "no", and after "yes"; the two differ for a test
    std::uint32_t subject = 0;
    union {
        Word types = 0;
        const Expression *expression;
        const Number *coordinates; ///< by cell
        std::array<Operand, 2> operands;
    };
};

struct Routine {
    std::vector<Instruction> instructions;
    Label entry = givesUp;
    /// The author's, then one that stays 0, then those for partial sums. 0 if it needs none.
    std::size_t variableCount = 0;
};

} // namespace karakuri::zrf
