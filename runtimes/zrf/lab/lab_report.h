#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/zrf/lab/statistics.h"

namespace karakuri::zrf {

struct EndingCount {
    Message title;
    std::uint64_t games = 0;
};

/// Each player's wins, then the draws and whatever other endings there were.
std::vector<EndingCount> endingsOf(const Statistics &statistics);
Message titleOfTrack(const std::string &title);
Message describeEnding(const GameSummary &game);

Section resultsSection(const Statistics &statistics);
Section piecesSection(const Statistics &statistics);
Section tracksSection(const Statistics &statistics);
/// Sets each series against the first, and says which differences are more than noise.
Section comparisonSection(const std::vector<Series> &series);

Report labReport(const std::vector<Series> &series);
/// One row for each game, as RFC 4180 has it. The headings are not translated.
std::string writeCsv(const std::vector<Series> &series);

} // namespace karakuri::zrf
