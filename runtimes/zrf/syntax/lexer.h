#pragma once

#include "runtimes/core/language/source.h"

namespace karakuri::zrf {

struct Lexeme {
    enum class Kind { Open, Close, String, Atom, Comment, End };

    Kind kind = Kind::End;
    Offset begin = 0;
    Offset end = 0;
    bool isUnclosed = false; ///< a string that runs to the end of the text
};

/// Cuts text into lexemes, for colouring and for parsing alike. Outside strings, full-width forms,
/// exotic spaces and curly quotes count as the ASCII that they stand for.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    Lexeme next();
    /// An atom's name, or a string's contents.
    std::string valueOf(const Lexeme &lexeme) const;

private:
    bool atEnd() const { return m_offset >= m_text.size(); }
    char32_t peek() const;
    void advance();
    Lexeme readString();

    std::string_view m_text;
    Offset m_offset = 0;
};

} // namespace karakuri::zrf
