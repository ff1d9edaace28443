#pragma once

#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/move.h"

/// What the compiler and the fast path need to know about each operation. The tables are switches
/// with no default, so that a missing row does not compile.
namespace karakuri::zrf {

struct StatementTraits {
    /// What code must be doing for the statement to make sense in it.
    enum class Context : std::uint8_t { Any, Offering, Changing, Acting, Resolving, Covering };

    Context context = Context::Any;
    std::optional<Effect::Kind> effect; ///< that it has on the position, if that is all it does
    /// It uses only the cursor and the flags, and at most adds an effect on a cell.
    bool fitsScan = false;
    bool hasKeyword = true; ///< false if only the compiler writes it
};

constexpr StatementTraits traitsOf(Statement::Op op)
{
    using enum Statement::Op;
    using enum StatementTraits::Context;
    switch (op) {
    case Go:
    case Verify:
    case JumpUnless:
    case SetFlag: return {.fitsScan = true};
    case Jump: return {.fitsScan = true, .hasKeyword = false};
    case End:
    case NextCell: return {.hasKeyword = false};
    case GoToCoordinates:
    case SetMark:
    case SetFrom:
    case SetTo:
    case BeginLoop:
    case SetPositionFlag:
    case SetVariable: return {};
    case Cascade:
    case Add:
    case KeepTurn:
    case SetEffort:
    case SetNotation:
    case Resolve: return {Offering};
    case Capture: return {Changing, Effect::Kind::Capture, true};
    case Create: return {Changing, Effect::Kind::Create, true};
    case ChangeType: return {Changing, Effect::Kind::ChangeType, true};
    case ChangeOwner: return {Changing, Effect::Kind::ChangeOwner, true};
    case Flip: return {Changing, Effect::Kind::Flip, true};
    case SetAttribute: return {Changing, Effect::Kind::SetAttribute, true};
    case SetCounter: return {Changing, Effect::Kind::SetCounter};
    case Cover: return {Covering};
    case Announce: return {Acting};
    case Proceed: return {Resolving};
    }
    return {.hasKeyword = false};
}

/// What an answer depends on, besides the rules, the mover and the cursor.
enum class Reads : std::uint8_t {
    Nothing,
    Registers, ///< those of the running block, and none of the position
    Piece,     ///< the one on the cell that is asked about
    Position,  ///< anything else in it, and no register
};

constexpr bool isOfPosition(Reads reads)
{
    return reads == Reads::Piece || reads == Reads::Position;
}

constexpr Reads readsOf(Location location)
{
    using enum Location::Kind;
    switch (location.kind) {
    case Cursor:
    case Step:
    case StepBack:
    case Fixed: return Reads::Nothing;
    case Mark:
    case From:
    case To: return Reads::Registers;
    case LastFrom:
    case LastTo: break;
    }
    return Reads::Position;
}

/// Whose a piece is, as the mover sees it.
enum class Side : std::uint8_t { Nobody, Friend, Enemy, Neutral };

/// Of one node, without its location and its operands.
struct ExpressionTraits {
    Reads reads = Reads::Nothing;
    bool isCondition = true;  ///< and not a number
    bool isExtension = false; ///< plain ZRF lacks it
    std::optional<Side> side; ///< if all that it asks is whether a piece is on this one
};

constexpr ExpressionTraits traitsOf(CellTest test)
{
    using enum CellTest;
    switch (test) {
    case Empty: return {.reads = Reads::Piece, .side = Side::Nobody};
    case Friend: return {.reads = Reads::Piece, .side = Side::Friend};
    case Enemy: return {.reads = Reads::Piece, .side = Side::Enemy};
    case Neutral: return {.reads = Reads::Piece, .side = Side::Neutral};
    case IsPiece:
    case Attribute: return {Reads::Piece};
    case OnBoard:
    case InZone:
    case IsCell:
    case GoalPosition: return {};
    case PositionFlag:
    case Marked: return {Reads::Registers};
    case Hidden: return {.reads = Reads::Registers, .isExtension = true};
    case InRegion: return {.reads = Reads::Position, .isExtension = true};
    case LastFrom:
    case LastTo:
    case Attacked:
    case Defended:
    case AdjacentToEnemy: break;
    }
    return {Reads::Position};
}

constexpr ExpressionTraits traitsOf(Operator operation)
{
    using enum Operator;
    switch (operation) {
    case Equal:
    case Less:
    case LessOrEqual:
    case Greater:
    case GreaterOrEqual: return {.isExtension = true};
    case Add:
    case Subtract:
    case Multiply:
    case Divide:
    case Remainder:
    case Minimum:
    case Maximum: break;
    }
    return {.isCondition = false, .isExtension = true};
}

inline ExpressionTraits traitsOf(const Expression &expression)
{
    using enum Expression::Op;
    const auto number = [](Reads reads) { return ExpressionTraits{reads, false, true}; };
    switch (expression.op) {
    case Test: return traitsOf(expression.test);
    case Arithmetic: return traitsOf(expression.operation);
    case Constant: return {.isCondition = false};
    case Flag: return {Reads::Registers};
    case Property: return number(Reads::Piece);
    case Variable: return number(Reads::Registers);
    case Counter:
    case Count: return number(Reads::Position);
    case Coordinate:
    case Choice: return number(Reads::Nothing);
    case Not:
    case And:
    case Or: break;
    }
    return {};
}

} // namespace karakuri::zrf
