#pragma once

#include "runtimes/lisp/syntax/lexeme.h"
#include "runtimes/lisp/syntax/notation.h"

namespace karakuri::lisp {

/// Hands out the comments of a source in order, so that a conversion can carry them over.
class Remarks {
public:
    /// The mark is what starts a comment in the text that is being written.
    Remarks(std::string_view source, Notation notation, std::string_view mark);

    /// Those not yet taken that begin before the offset, each on a line of its own.
    std::string takeBefore(Offset offset);
    /// Like takeBefore(), with a blank line wherever the source has one.
    std::string takeAbove(SourceRange item);
    std::string takeRest() { return takeAbove({static_cast<Offset>(m_source.size()), 0}); }

private:
    bool followsBlankLine(Offset offset) const;
    std::string takeOne();

    std::string_view m_source;
    std::string m_mark;
    std::vector<Lexeme> m_remarks;
    std::size_t m_next = 0;
};

} // namespace karakuri::lisp
