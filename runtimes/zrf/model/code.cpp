#include "runtimes/zrf/model/code.h"

#include "runtimes/zrf/model/board.h"

#include <algorithm>

namespace karakuri::zrf {

Number Code::coordinateOf(const CellInfo &cell, std::size_t dimension) const
{
    const int axis = cell.grid < 0 ? -1 : axes[dimension][cell.grid];
    return axis < 0 ? 0 : cell.coordinates[axis] + 1;
}

const Block &Code::blockAt(Address address) const
{
    return *std::ranges::upper_bound(blocks, address, {}, &Block::end);
}

Diagnostic Code::errorAt(Address address, SourceRange range, Message message) const
{
    Diagnostic diagnostic = Diagnostic::error(range, std::move(message));
    if (address == noAddress)
        return diagnostic;
    for (CallId id = statements[address].call; id != noCall; id = calls[id].caller) {
        diagnostic.related.push_back(
            {sites[calls[id].site], Message::tr("In this call of %1").arg(macros[calls[id].name])});
    }
    return diagnostic;
}

std::string Text::pattern() const
{
    std::string written;
    char digit = '0';
    bool hasOwnMark = false;
    for (const Part &part : parts) {
        if (part.kind == Part::Kind::Literal)
            written += part.literal;
        else if (digit == '9')
            return {};
        else
            written += {'%', ++digit};
    }
    for (char mark = '1'; mark <= digit; ++mark) {
        const std::string blank{'%', mark};
        hasOwnMark = hasOwnMark || written.find(blank) != written.rfind(blank);
    }
    return hasOwnMark ? std::string() : written;
}

} // namespace karakuri::zrf
