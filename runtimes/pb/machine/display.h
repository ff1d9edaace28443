#pragma once

#include "runtimes/core/language/step.h"
#include "runtimes/pb/syntax/codes.h"

#include <array>
#include <optional>

namespace karakuri::pb {

inline constexpr int displayWidth = 12;

using Picture = std::array<Code, displayWidth>;

/// The start of the text, padded with blanks.
Picture pictureOf(CodeView text);
std::string toUnicode(const Picture &picture);

/// The twelve cells and the cursor. Each cell remembers the step that filled it.
class Display {
public:
    const Picture &picture() const { return m_cells; }
    int cursor() const { return m_cursor; }
    std::optional<Step> lastWrite(int cell) const { return m_written[cell]; }

    /// Filling the last cell does not scroll, but the character after it does.
    bool wouldScroll() const { return m_cursor == displayWidth; }
    void put(Code character, Step step);
    void moveCursor(int cell) { m_cursor = cell; }
    void clear(Step step);

private:
    Picture m_cells{};
    std::array<std::optional<Step>, displayWidth> m_written;
    int m_cursor = 0;
};

/// What Machine::lastWrite() calls a cell of the display, counted from 0.
std::string displayCellName(int cell);

} // namespace karakuri::pb
