#include "runtimes/gmc4/syntax/expression.h"

#include "runtimes/core/language/text.h"

#include <algorithm>
#include <cstdlib>

namespace karakuri::gmc4 {

namespace {

using Number = std::int64_t;
constexpr Number tooLarge = largestValue + 1;
constexpr Number widestShift = 62;

Number product(Number a, Number b)
{
    return b != 0 && std::abs(a) > largestValue / std::abs(b) ? tooLarge : a * b;
}

Number shiftedLeft(Number a, Number places)
{
    if (places < 0)
        return a >> std::min(-places, widestShift);
    return product(a, Number{1} << std::min(places, widestShift));
}

struct BinaryOperator {
    std::string_view mark;
    int precedence;
    Number (*apply)(Number, Number);
};

constexpr std::array<BinaryOperator, 18> binaryOperators = {{
    {"*", 9, product},
    {"/", 9, [](Number a, Number b) { return a / b; }},
    {"%", 9, [](Number a, Number b) { return a % b; }},
    {"+", 8, [](Number a, Number b) { return a + b; }},
    {"-", 8, [](Number a, Number b) { return a - b; }},
    {"<<", 7, shiftedLeft},
    {">>", 7, [](Number a, Number b) { return shiftedLeft(a, -b); }},
    {"&", 6, [](Number a, Number b) { return a & b; }},
    {"|", 5, [](Number a, Number b) { return a | b; }},
    {"^", 5, [](Number a, Number b) { return a ^ b; }},
    {"<", 4, [](Number a, Number b) { return Number{a < b}; }},
    {">", 4, [](Number a, Number b) { return Number{a > b}; }},
    {"<=", 4, [](Number a, Number b) { return Number{a <= b}; }},
    {">=", 4, [](Number a, Number b) { return Number{a >= b}; }},
    {"==", 3, [](Number a, Number b) { return Number{a == b}; }},
    {"!=", 3, [](Number a, Number b) { return Number{a != b}; }},
    {"&&", 2, [](Number a, Number b) { return Number{a != 0 && b != 0}; }},
    {"||", 1, [](Number a, Number b) { return Number{a != 0 || b != 0}; }},
}};

/// Evaluates as it parses. An operand that is not `needed` is parsed all the same, but may name
/// anything and divide by zero. After the first error, everything comes to 0.
class Calculator {
public:
    Calculator(Lexemes lexemes, const Scope &scope)
        : m_rest(lexemes), m_last(lexemes.back().range), m_scope(scope)
    {}

    Calculation run()
    {
        const Number value = conditional(true);
        if (!m_rest.empty())
            fail(here(), Message::tr("%1 does not belong here").arg(m_rest.front().text));
        if (m_error)
            return *m_error;
        return value;
    }

private:
    SourceRange here() const { return m_rest.empty() ? m_last : m_rest.front().range; }

    Number fail(const Diagnostic &error)
    {
        if (!m_error)
            m_error = error;
        m_rest = {};
        return 0;
    }
    Number fail(SourceRange range, const Message &message)
    {
        return fail(Diagnostic::error(range, message));
    }

    const Lexeme &take()
    {
        const Lexeme &lexeme = m_rest.front();
        m_rest = m_rest.subspan(1);
        return lexeme;
    }

    bool isNext(std::string_view mark) const { return !m_rest.empty() && m_rest[0].isMark(mark); }

    bool accept(std::string_view mark)
    {
        if (!isNext(mark))
            return false;
        take();
        return true;
    }

    /// The expression that an opening mark has begun, up to its closing one.
    Number enclosed(std::string_view closing, bool needed)
    {
        const Number value = conditional(needed);
        if (!accept(closing))
            return fail(here(), Message::tr("A %1 is missing here").arg(closing));
        return value;
    }

    Number conditional(bool needed)
    {
        if (++m_depth > deepestExpression)
            fail(here(),
                 Message::tr("The expression is nested more than %1 deep").arg(deepestExpression));
        Number value = binary(1, needed);
        if (accept("?")) {
            const Number ifTrue = enclosed(":", needed && value != 0);
            const Number ifFalse = conditional(needed && value == 0);
            value = value != 0 ? ifTrue : ifFalse;
        }
        --m_depth;
        return value;
    }

    const BinaryOperator *nextOperator(int lowestPrecedence) const
    {
        for (const BinaryOperator &candidate : binaryOperators) {
            if (isNext(candidate.mark))
                return candidate.precedence >= lowestPrecedence ? &candidate : nullptr;
        }
        return nullptr;
    }

    Number binary(int lowestPrecedence, bool needed)
    {
        Number left = unary(needed);
        while (const BinaryOperator *operation = nextOperator(lowestPrecedence)) {
            const SourceRange place = take().range;
            const std::string_view mark = operation->mark;
            const bool isDecided = (mark == "&&" && left == 0) || (mark == "||" && left != 0);
            const Number right = binary(operation->precedence + 1, needed && !isDecided);
            if (!needed)
                continue;
            if (right == 0 && (mark == "/" || mark == "%"))
                return fail(place, Message::tr("This divides by zero"));
            left = bounded(operation->apply(left, right), place);
        }
        return left;
    }

    Number bounded(Number value, SourceRange place)
    {
        if (std::abs(value) > largestValue)
            return fail(place, Message::tr("The result is too large: values may have 62 bits"));
        return value;
    }

    Number unary(bool needed)
    {
        // A loop, since a run of signs may be too long to recurse on.
        std::string signs;
        while (isNext("-") || isNext("+") || isNext("~") || isNext("!"))
            signs += take().text;
        const SourceRange place = here();
        Number value = primary(needed);
        for (; !signs.empty(); signs.pop_back()) {
            if (signs.back() == '-')
                value = -value;
            else if (signs.back() == '~')
                value = bounded(~value, place);
            else if (signs.back() == '!')
                value = Number{value == 0};
        }
        return value;
    }

    Number primary(bool needed)
    {
        if (m_rest.empty())
            return fail(m_last, Message::tr("A value is missing after this"));
        const Lexeme &lexeme = take();
        if (lexeme.isMark("("))
            return enclosed(")", needed);
        if (m_scope.element && lexeme.isMark("["))
            return element({}, lexeme.range, needed);
        if (m_scope.element && lexeme.isWord() && accept("["))
            return element(lexeme.text, lexeme.range, needed);
        if (!lexeme.isWord())
            return character(lexeme);
        if (!needed)
            return 0;
        const Calculation value = m_scope.valueOf(lexeme);
        return value ? *value : fail(value.error());
    }

    Number element(std::string_view base, SourceRange place, bool needed)
    {
        const Number index = enclosed("]", needed);
        if (!needed)
            return 0;
        const std::optional<Number> value = m_scope.element(base, index);
        return value ? *value : fail(place, Message::tr("There is no such cell"));
    }

    Number character(const Lexeme &lexeme)
    {
        if (lexeme.kind == Lexeme::Kind::BadQuote)
            return fail(lexeme.range,
                        Message::tr("This quotation is not closed, or has an unknown escape"));
        if (lexeme.kind == Lexeme::Kind::Mark)
            return fail(lexeme.range, Message::tr("%1 does not belong here").arg(lexeme.text));
        if (lexeme.kind != Lexeme::Kind::Character || countCharacters(lexeme.text) != 1)
            return fail(lexeme.range, Message::tr("A number is needed here, and this is text"));
        return firstCharacter(lexeme.text).code;
    }

    Lexemes m_rest;
    SourceRange m_last;
    const Scope &m_scope;
    std::optional<Diagnostic> m_error;
    int m_depth = 0;
};

} // namespace

Calculation calculate(Lexemes lexemes, const Scope &scope)
{
    return Calculator(lexemes, scope).run();
}

} // namespace karakuri::gmc4
