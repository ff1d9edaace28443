#include "runtimes/pb/machine/display.h"

#include "runtimes/pb/syntax/characters.h"

#include <algorithm>

namespace karakuri::pb {

Picture pictureOf(CodeView text)
{
    Picture picture{};
    text.copy(picture.data(), picture.size());
    return picture;
}

std::string toUnicode(const Picture &picture)
{
    return toUnicode(CodeView(picture.data(), picture.size()));
}

void Display::put(Code character, Step step)
{
    if (wouldScroll()) {
        std::shift_left(m_cells.begin(), m_cells.end(), 1);
        std::shift_left(m_written.begin(), m_written.end(), 1);
        --m_cursor;
    }
    m_cells[m_cursor] = character;
    m_written[m_cursor++] = step;
}

void Display::clear(Step step)
{
    m_cells.fill(code::Space);
    m_written.fill(step);
    m_cursor = 0;
}

std::string displayCellName(int cell)
{
    return "CSR " + std::to_string(cell);
}

} // namespace karakuri::pb
