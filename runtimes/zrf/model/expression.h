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

/// A condition or a number. A condition is 1 or 0, and any number but 0 is true.
struct Expression {
    enum class Op : std::uint8_t {
        // Tests of `location`. The comments say what `subject` is.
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
        Defended, ///< likewise
        AdjacentToEnemy,
        GoalPosition,
        InRegion, ///< a region, of `player`
        Hidden,
        // Numbers read at `location`.
        Property,   ///< of the piece there
        Coordinate, ///< a dimension's name
        // The rest have no location.
        Constant, ///< the value
        Flag,
        Variable,
        Counter, ///< of `player`
        Not,
        And,
        Or,
        Choice,
        Count,
        // These fold their operands from the left.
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

    Op op = Op::Constant;
    Layer layer = 0;
    Player player = theMover;
    bool isNegated = false; ///< the not- twin of a test
    Location location;
    Number subject = 0;
    SourceRange range;
    std::vector<Expression> operands;

    bool hasLocation() const { return op < Op::Constant; }
    bool isArithmetic() const { return op >= Op::Add; }
};

/// Nothing on overflow or division by zero. Division rounds down.
std::optional<Number> calculate(Expression::Op op, Number left, Number right);

} // namespace karakuri::zrf
