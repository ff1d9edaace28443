#pragma once

#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/lab/game_summary.h"

namespace karakuri::zrf {

/// Follows a game ply by ply, and sums it up.
class Summariser {
public:
    explicit Summariser(const Game &game);

    void beforeMove(const Game &game, const Move &move);
    void afterMove(const Game &game);
    /// Leaves the series, the number, the seed and the seats for the caller to fill in.
    GameSummary finish(const Game &game);

private:
    void sampleTracks(const Game &game);
    std::vector<int> idleLines() const;

    const Rules &m_rules;
    GameSummary m_summary;
    std::vector<bool> m_hasOffered; ///< by statement
    std::vector<Cell> m_targets;    ///< of the move under way
};

} // namespace karakuri::zrf
