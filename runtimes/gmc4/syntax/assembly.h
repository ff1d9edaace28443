#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/gmc4/syntax/instruction_set.h"

namespace karakuri::gmc4 {

/// What the source says that a cell is for.
enum class Role : std::uint8_t {
    Unused,
    Opcode,
    Operand,
    Data,
    Note,    ///< the pitch of a note for the music mode
    Unknown, ///< a dump does not say
};

struct Origin {
    Role role = Role::Unused;
    SourceRange range;
};

/// Further ones are left out, which bounds the work on a file that is not a program at all.
inline constexpr std::size_t mostDiagnostics = 200;

/// What any dialect or dump is read into.
struct Assembly {
    Image image;
    std::array<Origin, loadableCells> origins;
    std::array<std::string, loadableCells> labels;           ///< one for each address that has any
    std::map<std::string, std::int64_t, std::less<>> values; ///< of labels and constants
    std::vector<Symbol> symbols;
    std::vector<Diagnostic> diagnostics;
    bool isMusic = false; ///< a tune for the music mode, and not code

    bool hasRoomToReport() const { return diagnostics.size() < mostDiagnostics; }
    /// The first error is kept even when there is no room.
    void report(const Diagnostic &diagnostic);
    void error(SourceRange range, const Message &why) { report(Diagnostic::error(range, why)); }
    void warn(SourceRange range, const Message &why) { report(Diagnostic::warning(range, why)); }
    /// Reports a cell that is out of reach or already given, but only the first in a run of such.
    void place(std::int64_t address, Nibble value, const Origin &origin);
    /// The cells given in the program area, and those by which it spills into the data area.
    int size() const;
    /// The source of the instruction at an address, which in a dump is several digits.
    SourceRange rangeOfInstruction(Address address) const;

private:
    bool m_isOverflowing = false;
};

/// The error for a title or other prose, with the fix that makes it a comment.
Diagnostic notCode(SourceRange line);

} // namespace karakuri::gmc4
