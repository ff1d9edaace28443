#pragma once

#include "runtimes/core/language/source.h"

namespace karakuri {

/// Which state of a text is meant: the number of edits made to it so far.
using Revision = std::size_t;

/// Carries offsets between revisions, so that a run goes on making sense while its text is edited.
class EditLog {
public:
    void add(Offset at, Offset removed, Offset inserted);
    Revision revision() const { return m_edits.size(); }

    /// An offset moves with the character at it. Within removed text, it goes to where that was.
    Offset toPresent(Offset offset, Revision from) const;
    /// A range in an included file stays as it is.
    SourceRange toPresent(SourceRange range, Revision from) const;
    Offset toPast(Offset offset, Revision to) const;

private:
    struct Edit {
        Offset at = 0;
        Offset removed = 0;
        Offset inserted = 0;
    };

    std::vector<Edit> m_edits;
};

} // namespace karakuri
