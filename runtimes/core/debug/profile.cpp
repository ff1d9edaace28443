#include "runtimes/core/debug/profile.h"

#include "runtimes/core/language/text.h"

#include <algorithm>

namespace karakuri {

namespace {

/// Counts by where sites begin. The expansions of a macro share one place, and add up.
using PlaceCounts = std::map<std::pair<FileIndex, Offset>, std::uint64_t>;

PlaceCounts countPlaces(const Program &program, const std::vector<std::uint64_t> &counts)
{
    PlaceCounts places;
    for (Site site = 0; site < counts.size(); ++site) {
        if (const SourceRange &range = program.sites()[site]; !range.isEmpty())
            places[{range.file, range.begin}] += counts[site];
    }
    return places;
}

void addEntry(std::vector<ProfileEntry> &entries, ProfileEntry entry, const PlaceCounts &places)
{
    const auto end = places.lower_bound({entry.range.file, entry.range.end});
    for (auto place = places.lower_bound({entry.range.file, entry.range.begin}); place != end;
         ++place) {
        entry.runs = std::max(entry.runs, place->second);
        entry.steps += place->second;
        ++entry.sites;
        entry.sitesNeverRun += place->second == 0 ? 1 : 0;
    }
    if (entry.sites > 0)
        entries.push_back(std::move(entry));
}

} // namespace

std::vector<ProfileEntry> profileByLine(const Compilation &compilation,
                                        const std::vector<std::uint64_t> &counts)
{
    const PlaceCounts places = countPlaces(*compilation.program, counts);
    const SourceFile &source = compilation.sources.front();
    std::vector<ProfileEntry> entries;
    for (int line = 1; line <= source.lineCount(); ++line) {
        const SourceRange range = source.rangeOfLine(line);
        addEntry(entries, {std::string(trimmed(source.text(range))), range}, places);
    }
    return entries;
}

std::vector<ProfileEntry> profileBySymbol(const Compilation &compilation,
                                          const std::vector<std::uint64_t> &counts)
{
    const PlaceCounts places = countPlaces(*compilation.program, counts);
    std::vector<ProfileEntry> entries;
    for (const Symbol &symbol : compilation.symbols)
        addEntry(entries, {symbol.name, symbol.extent}, places);
    return entries;
}

} // namespace karakuri
