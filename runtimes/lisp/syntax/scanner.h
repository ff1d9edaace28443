#pragma once

#include "runtimes/lisp/syntax/lexeme.h"

namespace karakuri::lisp {

/// Cuts lexemes from text, without knowing where in a program it is.
/// It reads full-width letters, odd spaces and curly quotes as the ASCII that they stand for.
class Scanner {
public:
    explicit Scanner(std::string_view text, Offset start = 0) : m_text(text), m_at(start) {}

    Offset offset() const { return m_at; }
    bool atEnd() const { return m_at >= m_text.size(); }
    bool isInColumnOne() const;
    /// Zero beyond the end.
    char32_t peek(int ahead = 0) const;
    bool looksAt(std::u32string_view characters) const;
    std::string_view restOfLine() const;

    /// Says whether it passed a line end. Commas are blanks only in data.
    bool skipBlanks(bool alsoCommas);

    // Each take starts at a character that is not blank.
    Lexeme takeData();
    Lexeme takeCode();
    Lexeme takeLine(Lex kind);

private:
    void advance(int characters = 1);
    int skipWhile(bool (*belongs)(char32_t));
    bool skipNumber();
    bool atLongAtom() const;
    Lexeme takeLongAtom();
    Lexeme takeName();
    Lexeme cut(Lex kind, Offset begin) const;

    std::string_view m_text;
    Offset m_at;
};

} // namespace karakuri::lisp
