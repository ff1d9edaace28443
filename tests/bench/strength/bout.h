#pragma once

#include "runtimes/zrf/lab/rating.h"

#include <QStringList>

namespace karakuri::strength {

/// A match of the computer against one outside player.
struct Bout {
    QString name;
    QStringList rules; ///< the file and its options, as karakuri-cli takes them
    QString rival;     ///< as --players takes it
    int learningSeconds = 0;
    int turnMilliseconds = 0;
    int games = 0;
    int openingPlies = 0;
    int maxPlies = 1'000;
};

struct BoutResult {
    zrf::Pentanomial pairs{};
    int unfinished = 0;
    int forfeits = 0;
    std::array<double, 2> turnMilliseconds{}; ///< on average: the computer's, then the rival's
};

struct Arena {
    QString cli;
    QString folder; ///< for the weights and the games
    QString seed;
    QString jobs;
};

/// Throws std::runtime_error if karakuri-cli fails.
BoutResult play(const Bout &bout, const Arena &arena);

} // namespace karakuri::strength
