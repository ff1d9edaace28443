#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/lisp/syntax/datum.h"
#include "runtimes/lisp/syntax/lexeme.h"

namespace karakuri::lisp {

/// How deep brackets and parentheses may go, in a source or in what READ is given.
inline constexpr int deepestNesting = 400;

/// Thrown within the parsers. Whoever calls them turns it into a value.
struct SyntaxError {
    std::string_view code;
    SourceRange range;
    Message cause;
    std::optional<Fix> fix;

    Diagnostic diagnostic() const;
};

/// A place in a row of lexemes, from which S-expressions can be read.
class Reader {
public:
    /// The last lexeme must be an End.
    explicit Reader(std::span<const Lexeme> lexemes) : m_lexemes(lexemes), m_end(lexemes.size() - 1)
    {}

    const Lexeme &peek(std::size_t ahead = 0) const;
    const Lexeme &take();
    bool takeIf(Lex kind);
    std::size_t index() const { return m_index; }
    /// Goes on from `index`, and sees an End at `end`.
    void confine(std::size_t index, std::size_t end);
    /// From there to the end of what was last taken.
    SourceRange rangeFrom(Offset begin) const;

    Datum datum();

    /// Counts a level of nesting while it lives, and throws if that is one too many.
    class Nested {
    public:
        explicit Nested(Reader &reader);
        Nested(const Nested &) = delete;
        ~Nested() { --m_reader.m_depth; }

    private:
        Reader &m_reader;
    };

private:
    Datum restOfList(const Lexeme &open);

    std::span<const Lexeme> m_lexemes;
    std::size_t m_index = 0;
    std::size_t m_end;
    int m_depth = 0;
};

/// Text that holds exactly one S-expression. Throws SyntaxError.
Datum readDatum(std::string_view text);

} // namespace karakuri::lisp
