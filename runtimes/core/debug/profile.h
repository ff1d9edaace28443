#pragma once

#include "runtimes/core/language/compilation.h"

namespace karakuri {

/// How much one line, label, function or rule has run.
struct ProfileEntry {
    std::string name;
    SourceRange range;
    std::uint64_t runs = 0;  ///< of its busiest site
    std::uint64_t steps = 0; ///< of all its sites
    int sites = 0;
    int sitesNeverRun = 0;
};

/// Both take the gate's counts, and leave out what has no code. Lines are the main file's.
std::vector<ProfileEntry> profileByLine(const Compilation &compilation,
                                        const std::vector<std::uint64_t> &counts);
std::vector<ProfileEntry> profileBySymbol(const Compilation &compilation,
                                          const std::vector<std::uint64_t> &counts);

} // namespace karakuri
