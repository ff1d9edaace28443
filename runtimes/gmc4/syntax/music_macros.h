#pragma once

#include "runtimes/gmc4/syntax/assembly.h"
#include "runtimes/gmc4/syntax/scanner.h"

namespace karakuri::gmc4 {

/// Reads the text of `mml` lines. Octave, length and tempo carry on from one line to the next.
class MusicMacros {
public:
    struct Note {
        Nibble pitch{};  ///< 0 is a rest
        Nibble length{}; ///< in sixteenths, less one
        Nibble tempo{};  ///< for cell 00, if this note is the first
        SourceRange range;
    };

    /// Reports mistakes to the assembly.
    std::vector<Note> read(const Lexeme &music, Assembly &assembly);

private:
    struct Command;

    void set(const Command &command, Assembly &assembly);
    Note noteOf(const Command &command, Assembly &assembly) const;

    int m_octave = 4;
    int m_sixtyFourths = 16; ///< in a note that gives no length
    int m_quartersAMinute = 120;
};

} // namespace karakuri::gmc4
