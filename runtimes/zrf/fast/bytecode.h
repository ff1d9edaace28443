#pragma once

#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/model/traits.h"

#include <algorithm>
#include <array>

/// Bytecode is a block with its expressions flattened: each condition is a jump, and each sum a few
/// instructions on variables. It serves any mover and any first cell.
namespace karakuri::zrf {

/// An index into Bytecode::instructions.
using Label = std::uint16_t;

/// Labels that end a run. Those of real instructions come after them.
inline constexpr Label blockEnds = 0;
inline constexpr Label loopEnds = 1; ///< only in the bytecode of a scan
inline constexpr Label givesUp = 2;  ///< the interpreter must run the block, and reports any fault

/// A set of types fits in one word: all from the 62nd on share a bit. noType has the lowest.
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
        IsLess,  ///< the two `operands`
        IsEqual, ///< the two `operands`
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
        SetFlag,   ///< `subject`
        ClearFlag, ///< `subject`
        Cover,
        Resolve, ///< with the code at `subject`
        Scan,    ///< the loop `subject`
        Execute, ///< the statement `subject`, which the interpreter does
        Jump,
    };

    Op op = Op::Jump;
    Operator operation = Operator::Add;
    Layer layer = 0;
    bool holdsPartialSum = false; ///< a temporary variable is in use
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

struct Bytecode {
    std::vector<Instruction> instructions;
    Label entry = givesUp;
    /// The author's, then one that stays 0, then the temporaries. 0 if it uses no variables.
    std::size_t variableCount = 0;
};

} // namespace karakuri::zrf
