#pragma once

#include "runtimes/zrf/model/ids.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace karakuri::zrf {

struct PieceUse {
    std::uint64_t bought = 0; ///< or dropped
    std::uint64_t moved = 0;
    std::uint64_t takes = 0;
    std::uint64_t taken = 0;

    bool operator==(const PieceUse &) const = default;
};

/// One player's counter as each round begins.
struct Track {
    std::string title; ///< empty for the number of pieces on the board
    std::string player;
    std::vector<Number> values;

    bool operator==(const Track &) const = default;
};

/// All that the lab keeps of a game. It speaks in names, and so needs no rules to be read.
struct GameSummary {
    enum class Ending { Unfinished, Win, Draw, Loss };

    struct Seat {
        std::string player;
        std::string strategy;

        bool operator==(const Seat &) const = default;
    };

    std::string series;      ///< names the rules, for a person
    std::string fingerprint; ///< of the text, the first position and the budget
    std::uint64_t number = 1;
    std::uint64_t seed = 0;
    std::vector<Seat> seats;
    Ending ending = Ending::Unfinished; ///< a Loss has no winner, as in a puzzle
    std::string winner;
    std::vector<std::string> moves;
    std::uint64_t choices = 0;              ///< legal moves, summed over the plies
    std::map<std::string, PieceUse> pieces; ///< and whatever else is for sale
    std::vector<Track> tracks;
    std::vector<int> idleLines; ///< of the main file: those that could offer a move, and never did
    std::string rules; ///< the variant and the parameters, which the fingerprint leaves out
    std::optional<bool> swapsSeats; ///< in its match, if that is known

    bool operator==(const GameSummary &) const = default;
};

/// Games that were played under the same conditions.
struct Series {
    std::string title;
    std::vector<GameSummary> games;
};

} // namespace karakuri::zrf
