#pragma once

#include "runtimes/pb/syntax/scanner.h"
#include "runtimes/pb/syntax/syntax.h"

namespace karakuri::pb {

/// A cursor over stored bytes that reads expressions. Whatever fails throws a Fault.
class ExpressionParser {
public:
    ExpressionParser(std::span<const Lexeme> lexemes, Version version);

    /// Of either type.
    Expression expression();
    Expression number();
    Expression variable();
    Comparison comparison(Expression left);
    /// A string in quotes.
    Codes quoted();

    /// code::EndOfLine past the end.
    Code peek(std::size_t ahead = 0) const;
    Code take();
    bool accept(Code wanted);
    void expect(Code wanted);
    bool atLineEnd() const { return m_at >= m_lexemes.size(); }
    bool atStatementEnd() const { return atLineEnd() || peek() == code::Separator; }
    void expectStatementEnd() const;
    void expectLineEnd() const;

    std::size_t position() const { return m_at; }
    void moveTo(std::size_t position) { m_at = position; }
    /// From an earlier position to the last thing that was taken.
    SourceRange rangeFrom(std::size_t position) const;

    Version version() const { return m_version; }
    /// Blames what comes next.
    [[noreturn]] void fail(Message reason) const;

private:
    using Kind = Expression::Kind;

    Expression product();
    Expression power();
    Expression withSigns(Expression (ExpressionParser::*operand)());
    Expression atom();
    Expression group();
    Expression literal();
    Expression string();
    Expression piece();
    Expression call(Kind kind);

    bool startsString() const;
    Expression combined(Kind kind, std::size_t start, Expression first,
                        std::optional<Expression> second = {}) const;

    std::span<const Lexeme> m_lexemes;
    Codes m_codes;
    Version m_version;
    std::size_t m_at = 0;
};

} // namespace karakuri::pb
