#include "runtimes/zrf/syntax/lexer.h"

#include "runtimes/core/language/text.h"

namespace karakuri::zrf {

namespace {

constexpr char32_t byteOrderMark = 0xFEFF;

bool isSpace(char32_t code)
{
    return code <= U' ' || code == byteOrderMark;
}

bool endsAtom(char32_t code)
{
    return isSpace(code) || code == U'(' || code == U')' || code == U'"' || code == U';';
}

bool isAscii(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

} // namespace

Lexeme Lexer::next()
{
    using enum Lexeme::Kind;
    while (!atEnd() && isSpace(peek()))
        advance();
    const Offset begin = m_offset;
    if (atEnd())
        return {End, begin, begin};

    const char32_t first = peek();
    if (first == U'"')
        return readString();
    advance();
    if (first == U'(' || first == U')')
        return {first == U'(' ? Open : Close, begin, m_offset};
    if (first == U';') {
        while (!atEnd() && m_text[m_offset] != '\n' && m_text[m_offset] != '\r')
            ++m_offset;
        return {Comment, begin, m_offset};
    }
    while (!atEnd() && !endsAtom(peek()))
        advance();
    return {Atom, begin, m_offset};
}

std::string Lexer::valueOf(const Lexeme &lexeme) const
{
    std::string_view text = m_text.substr(lexeme.begin, lexeme.end - lexeme.begin);
    if (lexeme.kind == Lexeme::Kind::String) {
        text.remove_prefix(firstCharacter(text).length);
        constexpr std::size_t wideQuoteLength = 3;
        if (!lexeme.isUnclosed)
            text.remove_suffix(isAscii(text.back()) ? 1 : wideQuoteLength);
        return std::string(text);
    }
    std::string name;
    while (!text.empty()) {
        const DecodedCharacter character = firstCharacter(text);
        name += toUtf8(asciiLookalike(character.code));
        text.remove_prefix(character.length);
    }
    return name;
}

char32_t Lexer::peek() const
{
    const char byte = m_text[m_offset];
    return isAscii(byte) ? static_cast<char32_t>(byte)
                         : asciiLookalike(firstCharacter(m_text.substr(m_offset)).code);
}

void Lexer::advance()
{
    m_offset += isAscii(m_text[m_offset]) ? 1 : firstCharacter(m_text.substr(m_offset)).length;
}

/// Curly quotes are ordinary text inside a string that a straight quote opened.
Lexeme Lexer::readString()
{
    const Offset begin = m_offset;
    const bool isStraight = m_text[m_offset] == '"';
    advance();
    while (!atEnd()) {
        const bool closes = isStraight ? m_text[m_offset] == '"' : peek() == U'"';
        advance();
        if (closes)
            return {Lexeme::Kind::String, begin, m_offset};
    }
    return {Lexeme::Kind::String, begin, m_offset, true};
}

} // namespace karakuri::zrf
