#pragma once

#include "runtimes/zrf/lab/game_summary.h"

#include <array>

/// How much stronger one player is than another. The unit of measurement is a pair of games from
/// one opening with the sides swapped, since the two games of a pair are not independent.
namespace karakuri::zrf {

/// How many pairs gave the player 0, ½, 1, 1½ and 2 points.
using Pentanomial = std::array<std::uint64_t, 5>;

std::uint64_t countPairs(const Pentanomial &pairs);

/// Shares of the points, from 0 to 1.
struct ScoreEstimate {
    double score = 0.5;
    double low = 0;
    double high = 1;
};

/// With the 95% likelihood-ratio interval, which has a width even if all the pairs ended alike.
ScoreEstimate estimateScore(const Pentanomial &pairs);
/// Infinite for a score of 0 or 1.
double eloOfScore(double score);

inline constexpr int mostSprtElo = 1'000;

inline bool isValid(const Sprt &sprt)
{
    return -mostSprtElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= mostSprtElo;
}

enum class SprtVerdict { Open, H0, H1 };

/// ln(0.95 / 0.05): each verdict is then wrong at most about once in 20.
inline constexpr double sprtBound = 2.944438979;

/// Of Sprt::elo1 against Sprt::elo0, each with the pentanomial distribution that fits it best.
double logLikelihoodRatio(const Pentanomial &pairs, const Sprt &sprt);
SprtVerdict verdictOf(const Pentanomial &pairs, const Sprt &sprt);

/// Finds the pairs among the games of two different players, in whatever order they come.
class PairTally {
public:
    /// True if the game completes a pair.
    bool add(const GameSummary &game);

    /// The one who is rated: the first in the match of the first game.
    const std::string &player() const { return m_player; }
    const std::string &rival() const { return m_rival; }
    const Pentanomial &pairs() const { return m_pairs; }

private:
    std::string m_player;
    std::string m_rival;
    Pentanomial m_pairs{};
    /// The player's half points, by the pair and by whether that player had the first seat.
    std::multimap<std::pair<std::uint64_t, bool>, std::size_t> m_unpaired;
};

} // namespace karakuri::zrf
