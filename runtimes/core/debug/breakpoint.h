#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/core/language/result.h"

namespace karakuri {

struct Breakpoint {
    int id = 0;
    std::vector<Site> sites;
    std::string condition; ///< empty for always
    int hitCount = 1;      ///< stops from this hit on. Only hits that meet the condition count
};

/// Where a breakpoint at an offset stops: on the rest of its line or, if there is no code there,
/// on the next line that has some. Takes a compilation that has a program.
std::vector<Site> sitesFrom(const Compilation &compilation, Offset offset, FileIndex file = 0);

/// The smallest statement or expression of the main file that holds the offset or ends at it.
std::optional<SourceRange> siteAround(const Program &program, Offset offset);

/// Reads "PLACE [if CONDITION]". The place is a line of the file or a name in the language's terms.
Result<Breakpoint> parseBreakpoint(const Compilation &compilation, std::string_view text);

} // namespace karakuri
