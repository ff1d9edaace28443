#pragma once

#include "runtimes/pb/machine/display.h"

namespace karakuri::pb {

/// What has been typed since the last EXE.
class EntryLine {
public:
    bool isEmpty() const { return m_text.empty(); }

    /// Takes no more than the machine's buffer would.
    void insert(CodeView text);
    void eraseBefore();
    void move(int cells);
    void clear() { *this = {}; }
    /// Gives the text in Unicode, and empties the line.
    std::string take();

    /// The twelve cells around the cursor, after what an INPUT has written.
    Picture picture(CodeView prompt) const;

private:
    Codes m_text;
    int m_cursor = 0;
};

} // namespace karakuri::pb
