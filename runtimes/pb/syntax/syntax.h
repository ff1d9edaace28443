#pragma once

#include "runtimes/pb/syntax/fault.h"
#include "runtimes/pb/syntax/numerals.h"
#include "runtimes/pb/syntax/setup.h"

#include <variant>

/// Statements as the parser leaves them. Two are equal if they do the same, however they are
/// spelled, which is how a suggestion proves that it changes nothing.
namespace karakuri::pb {

struct Expression {
    // clang-format off
    enum class Kind : std::uint8_t {
        Number, Random, Cell, Negate, Add, Subtract, Multiply, Divide, Raise, Function, Round,
        Length, Value,
        Text, TextCell, Key, Mid, Digits, Join,
    };
    // clang-format on

    Kind kind = Kind::Number;
    std::vector<Expression> operands; ///< a cell's only operand is its subscript
    SourceRange range;
    Decimal number;
    Codes text;
    CellIndex cell = 0; ///< the letter, before the subscript is added
    Code function = 0;
    int brackets = 0; ///< how many pairs group it

    bool isString() const { return kind >= Kind::Text; }
    bool isCell() const { return kind == Kind::Cell || kind == Kind::TextCell; }
    bool isLiteral() const { return kind == Kind::Number; }

    bool operator==(const Expression &other) const
    {
        return kind == other.kind && number == other.number && text == other.text &&
               cell == other.cell && function == other.function && operands == other.operands;
    }
};

/// What a computed target is logged under. Its start would not do: in GOTO A(I), that is A(I)'s.
inline Offset logKeyOf(const Expression &target)
{
    return target.range.end - 1;
}

struct Comparison {
    Expression left;
    Code relation = code::Equal;
    Expression right;

    bool operator==(const Comparison &) const = default;
};

struct JumpTarget {
    Expression value;
    bool isArea = false;

    bool operator==(const JumpTarget &) const = default;
};

namespace action {

struct Assign {
    Expression variable;
    Expression value;

    bool operator==(const Assign &) const = default;
};

/// GOTO and GOSUB, with or without ON.
struct Jump {
    bool isCall = false;
    std::optional<Expression> selector;
    std::vector<JumpTarget> targets;

    bool operator==(const Jump &) const = default;
};

struct If {
    Comparison condition;
    std::optional<JumpTarget> target;

    bool operator==(const If &) const = default;
};

struct For {
    Expression variable;
    Expression first;
    Expression last;
    Expression step;

    bool operator==(const For &) const = default;
};

struct Next {
    Expression variable;

    bool operator==(const Next &) const = default;
};

struct Print {
    struct Item {
        Expression value;
        bool movesCursor = false;
        bool waits = false;

        bool operator==(const Item &) const = default;
    };

    std::vector<Item> items;

    bool operator==(const Print &) const = default;
};

struct Input {
    struct Item {
        Codes prompt;
        Expression variable;

        bool operator==(const Item &) const = default;
    };

    std::vector<Item> items;

    bool operator==(const Input &) const = default;
};

struct Read {
    std::vector<Expression> variables;

    bool operator==(const Read &) const = default;
};

struct Data {
    std::vector<Codes> items;

    bool operator==(const Data &) const = default;
};

/// PUT and GET.
struct Transfer {
    bool isPut = false;
    Codes name;
    std::vector<Expression> variables;

    bool operator==(const Transfer &) const = default;
};

/// A keyword with one number after it at most, such as RETURN, MODE 4 or RUN 10.
struct Simple {
    Code keyword = code::Rem;
    std::optional<Expression> argument;

    bool operator==(const Simple &) const = default;
};

} // namespace action

using Action = std::variant<action::Simple, action::Assign, action::Jump, action::If, action::For,
                            action::Next, action::Print, action::Input, action::Read, action::Data,
                            action::Transfer, NumberFormat>;

struct Statement {
    Action action;
    SourceRange range;
    /// The machine finds a syntax error only on reaching it. `action` is what it does before.
    std::optional<Fault> fault;

    bool operator==(const Statement &other) const
    {
        return action == other.action && !fault && !other.fault;
    }
};

} // namespace karakuri::pb
