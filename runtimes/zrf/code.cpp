#include "runtimes/zrf/code.h"

#include <algorithm>

namespace karakuri::zrf {

const Block &Code::blockAt(Address address) const
{
    return *std::partition_point(blocks.begin(), blocks.end(),
                                 [&](const Block &block) { return block.end <= address; });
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

} // namespace karakuri::zrf
