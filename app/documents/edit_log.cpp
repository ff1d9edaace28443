#include "app/documents/edit_log.h"

#include <algorithm>
#include <cassert>

namespace karakuri {

namespace {

Offset shifted(Offset offset, Offset at, Offset removed, Offset inserted)
{
    if (offset < at)
        return offset;
    return offset < at + removed ? at : offset - removed + inserted;
}

} // namespace

void EditLog::add(Offset at, Offset removed, Offset inserted)
{
    m_edits.push_back({at, removed, inserted});
}

Offset EditLog::toPresent(Offset offset, Revision from) const
{
    assert(from <= revision());
    for (; from < revision(); ++from)
        offset = shifted(offset, m_edits[from].at, m_edits[from].removed, m_edits[from].inserted);
    return offset;
}

SourceRange EditLog::toPresent(SourceRange range, Revision from) const
{
    if (range.file != 0)
        return range;
    const Offset begin = toPresent(range.begin, from);
    return {begin, std::max(begin, toPresent(range.end, from))};
}

Offset EditLog::toPast(Offset offset, Revision to) const
{
    for (Revision at = revision(); at > to; --at) {
        const Edit &edit = m_edits[at - 1];
        offset = shifted(offset, edit.at, edit.inserted, edit.removed);
    }
    return offset;
}

} // namespace karakuri
