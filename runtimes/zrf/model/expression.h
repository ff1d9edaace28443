#pragma once

#include "runtimes/core/language/source.h"
#include "runtimes/zrf/model/ids.h"

namespace karakuri::zrf {

/// A cell, as rule code names one relative to its cursor.
struct Location {
    enum class Kind : std::uint8_t {
        Cursor,
        Step,
        StepBack,
        Fixed,
        Mark,
        From,
        To,
        LastFrom,
        LastTo
    };

    Kind kind = Kind::Cursor;
    std::uint16_t index = 0; ///< the direction or the cell

    bool operator==(const Location &) const = default;
};

/// Stands for a player whom only the running code knows.
inline constexpr Player theMover = 0xFE;
inline constexpr Player theOpponent = 0xFD;

/// The comments say what Expression::subject is.
enum class CellTest : std::uint8_t {
    Empty,
    Friend,
    Enemy,
    Neutral,
    OnBoard,
    IsPiece,      ///< a type
    InZone,       ///< a zone
    Attribute,    ///< an attribute
    PositionFlag, ///< a position flag
    IsCell,       ///< a cell
    Marked,
    LastFrom,
    LastTo,
    Attacked, ///< a move type, or none
    Defended, ///< a move type, or none
    AdjacentToEnemy,
    GoalPosition,
    InRegion, ///< a region, of Expression::player
    Hidden,
};

enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Minimum,
    Maximum,
    Equal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
};

/// A condition or a number. A condition is 1 or 0, and any number but 0 is true.
struct Expression {
    enum class Op : std::uint8_t {
        Test,       ///< makes `test` at `location`
        Property,   ///< `subject`, of the piece at `location`
        Coordinate, ///< of `location`, in the dimension `subject`
        Constant,   ///< `subject` itself
        Flag,       ///< `subject`
        Variable,   ///< `subject`
        Counter,    ///< `subject`, of `player`
        Not,
        And,
        Or,
        Choice,     ///< the second operand if the first holds, and otherwise the third
        Count,      ///< of the real cells on which the operand holds
        Arithmetic, ///< folds the operands from the left with `operation`
    };

    Op op = Op::Constant;
    CellTest test = CellTest::Empty;
    Operator operation = Operator::Add;
    Layer layer = 0;
    Player player = theMover;
    bool isNegated = false; ///< the not- twin of a test or a flag
    Location location;
    Number subject = 0;
    SourceRange range;
    std::vector<Expression> operands;

    bool is(CellTest wanted) const { return op == Op::Test && test == wanted; }
};

/// Nothing on overflow or division by zero. Division rounds down.
std::optional<Number> calculate(Operator operation, Number left, Number right);

} // namespace karakuri::zrf
