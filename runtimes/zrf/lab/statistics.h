#pragma once

#include "runtimes/zrf/lab/game_summary.h"

namespace karakuri::zrf {

/// Measurements of one quantity.
class Sample {
public:
    void add(double value);

    double count() const { return m_count; }
    double mean() const { return m_mean; }
    double varianceOfMean() const;

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

struct Difference {
    double amount = 0; ///< the second mean less the first
    double pValue = 1; ///< the chance of one so large, either way, from noise alone
};

/// Welch's test, with the normal approximation.
Difference differenceBetween(const Sample &first, const Sample &second);

struct WinCount {
    std::string name;
    std::uint64_t wins = 0;
};

/// A track's mean in each round, over the games that lasted so long.
struct MeanTrack {
    std::string title;
    std::string player;
    std::vector<Sample> rounds;
};

struct Statistics {
    std::uint64_t games = 0;
    std::vector<WinCount> players;
    std::vector<WinCount> strategies;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0; ///< games without a winner that someone lost
    std::uint64_t unfinished = 0;
    /// 1 for the first player's win, and a half for a draw or an unfinished game.
    Sample firstPlayerScore;
    Sample drawShare; ///< 1 for a draw or an unfinished game
    Sample length;
    std::vector<std::size_t> lengths; ///< in ascending order
    double branching = 0;
    std::map<std::string, PieceUse> pieces;
    std::vector<MeanTrack> tracks;
    std::vector<int> idleLines; ///< in every game
};

Statistics statisticsOf(const Series &series);

} // namespace karakuri::zrf
