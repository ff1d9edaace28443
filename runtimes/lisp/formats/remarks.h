#pragma once

#include "runtimes/lisp/syntax/lexeme.h"
#include "runtimes/lisp/syntax/script.h"

#include <functional>

namespace karakuri::lisp {

/// Hands out the comments of a source in order, so that a conversion can carry them over.
class Remarks {
public:
    /// The mark is what starts a comment in the text that is being written.
    Remarks(std::string_view source, Notation notation, std::string_view mark);

    /// The script without its cards: each item as `write` gives it, beneath its comments. Blank
    /// lines stay where the source has them.
    std::string interleave(const Script &script,
                           const std::function<std::string(const Item &)> &write);
    /// Those not yet taken that begin before the offset, each on a line of its own.
    std::string takeBefore(Offset offset);

private:
    std::string takeWithBlankLines(Offset end);
    std::string blankLineAbove(Offset offset) const;
    std::string takeOne();

    std::string_view m_source;
    std::string m_mark;
    std::vector<Lexeme> m_remarks;
    std::size_t m_next = 0;
};

} // namespace karakuri::lisp
