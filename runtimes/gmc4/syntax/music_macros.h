#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/gmc4/syntax/instruction_set.h"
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

    std::vector<Note> read(const Lexeme &music, std::vector<Diagnostic> &diagnostics);

private:
    struct Command;

    void set(const Command &command, std::vector<Diagnostic> &diagnostics);
    Note noteOf(const Command &command, std::vector<Diagnostic> &diagnostics) const;

    int m_octave = 4;
    int m_sixtyFourths = 16; ///< in a note that gives no length
    int m_quartersAMinute = 120;
};

} // namespace karakuri::gmc4
