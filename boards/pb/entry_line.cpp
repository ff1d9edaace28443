#include "boards/pb/entry_line.h"

#include "runtimes/pb/syntax/listing.h"

#include <algorithm>

namespace karakuri::pb {

namespace {
constexpr Code underscore = 0x75;
}

void EntryLine::insert(CodeView text)
{
    for (const Code character : text) {
        if (character == code::Minus && m_cursor > 0 && m_text[m_cursor - 1] == code::Exponent)
            m_text[m_cursor - 1] = code::NegativeExponent;
        else if (std::ssize(m_text) < longestTypedLine)
            m_text.insert(m_cursor++, 1, character);
    }
}

void EntryLine::eraseBefore()
{
    if (m_cursor > 0)
        m_text.erase(--m_cursor, 1);
}

void EntryLine::move(int cells)
{
    m_cursor = std::clamp(m_cursor + cells, 0, static_cast<int>(m_text.size()));
}

std::string EntryLine::take()
{
    std::string text = toUnicode(m_text);
    clear();
    return text;
}

Picture EntryLine::picture(CodeView prompt) const
{
    Codes shown = Codes(prompt) + m_text;
    const int cursor = static_cast<int>(prompt.size()) + m_cursor;
    shown.insert(cursor, 1, underscore);
    return pictureOf(CodeView(shown).substr(std::max(0, cursor + 1 - displayWidth)));
}

} // namespace karakuri::pb
