#include "runtimes/core/language/program.h"

namespace karakuri {

std::vector<Site> Program::sitesIn(SourceRange range) const
{
    const std::vector<SourceRange> &all = sites();
    std::vector<Site> found;
    for (Site site = 0; site < all.size(); ++site) {
        const SourceRange &here = all[site];
        if (here.isEmpty() || here.file != range.file || !range.contains(here.begin))
            continue;
        const SourceRange &best = found.empty() ? here : all[found.front()];
        if (here == best)
            found.push_back(site);
        else if (here.begin < best.begin || (here.begin == best.begin && here.end > best.end))
            found = {site};
    }
    return found;
}

} // namespace karakuri
