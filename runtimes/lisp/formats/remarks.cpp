#include "runtimes/lisp/formats/remarks.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/syntax/lexer.h"

#include <algorithm>

namespace karakuri::lisp {

Remarks::Remarks(std::string_view source, Notation notation, std::string_view mark)
    : m_source(source), m_mark(mark), m_remarks(lex(source, notation))
{
    for (Lexeme &lexeme : m_remarks)
        lexeme.text = source.substr(lexeme.range.begin, lexeme.range.end - lexeme.range.begin);
    // One that names the notation would be wrong afterwards.
    std::erase_if(m_remarks, [](const Lexeme &lexeme) {
        return !isRemark(lexeme.kind) || lexeme.kind == Lex::Preamble ||
               declaredNotation(lexeme.text) || lexeme.text.starts_with("#!m-expr");
    });
}

std::string Remarks::interleave(const Script &script,
                                const std::function<std::string(const Item &)> &write)
{
    std::string text;
    for (const Item &item : script.items) {
        if (item.isCard())
            continue;
        text += takeWithBlankLines(item.range.begin);
        text += item.range.isEmpty() ? "" : blankLineAbove(item.range.begin);
        text += write(item);
    }
    return text + takeWithBlankLines(static_cast<Offset>(m_source.size()));
}

std::string Remarks::takeBefore(Offset offset)
{
    std::string text;
    while (m_next < m_remarks.size() && m_remarks[m_next].range.begin < offset)
        text += takeOne();
    return text;
}

std::string Remarks::takeWithBlankLines(Offset end)
{
    std::string text;
    while (m_next < m_remarks.size() && m_remarks[m_next].range.begin < end) {
        text += blankLineAbove(m_remarks[m_next].range.begin);
        text += takeOne();
    }
    return text;
}

/// A line end if the source has a blank line there, and otherwise nothing.
std::string Remarks::blankLineAbove(Offset offset) const
{
    const std::string_view before = m_source.substr(0, offset);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    const bool hasOne = last != std::string_view::npos &&
                        splitLines(std::string(before.substr(last)) + '.').size() > 2;
    return hasOne ? "\n" : "";
}

std::string Remarks::takeOne()
{
    const std::string &text = m_remarks[m_next++].text;
    const std::string_view words = trimmed(
        std::string_view(text).substr(std::min(text.find_first_not_of("*#;"), text.size())));
    return m_mark + (words.empty() ? "" : " ") + std::string(words) + '\n';
}

} // namespace karakuri::lisp
