#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/lisp/syntax/datum.h"

namespace karakuri::lisp {

/// The machine's side of the teletype: what has been typed but not yet read, and where the
/// carriage is.
class Console {
public:
    static constexpr std::string_view prompt = "OK ";
    static constexpr std::string_view listenerPrompt = "> ";
    static constexpr std::string_view endOfLine = "$EOR$";
    static constexpr std::string_view endOfInput = "$EOF$";

    void print(Host &host, std::string_view text);
    /// Writes a line that is not the program's own, starting a new one if need be.
    void printNotice(Host &host, std::string_view line);

    // read() and readCharacter() give nothing while they wait for a line, and go on when called
    // again.

    /// Throws a Fault for bad input, or if there is no more.
    std::optional<Datum> read(Host &host);
    /// A character in upper case, or one of the two ends.
    std::optional<std::string> readCharacter(Host &host);

    void skipRestOfLine();
    /// How many characters of the line have been read.
    std::size_t column() const;

    std::string packed; ///< PACK's buffer

private:
    void echo(Host &host, std::string_view text);
    void showPrompt(Host &host);
    bool takeLine(Host &host);
    bool takeRestOfDatum(Host &host);

    std::string m_line;
    Offset m_at = 0;
    bool m_hasLine = false;
    std::string m_datum; ///< as much as has come of what READ is reading
    int m_depth = 0;
    bool m_hasPrompted = false;
    bool m_isMidLine = false;
};

} // namespace karakuri::lisp
