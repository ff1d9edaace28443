#pragma once

#include "runtimes/zrf/evaluation/evaluation.h"

namespace karakuri::zrf {

/// What an evaluation thinks of one player's pieces, for a person to read.
struct Appraisal {
    enum class Unit {
        Piece, ///< the cheapest piece, `unitType`, or a nominal pawn if that is none
        Coin,  ///< one of the currency
    };

    struct Row {
        TypeId type = noType;
        std::optional<double> worth; ///< of one more; none for royalty
        std::optional<Number> price; ///< as the game begins
        /// By cell: what standing there adds to its worth. None where it is never found.
        std::vector<std::optional<double>> likings;
    };

    Unit unit = Unit::Piece;
    TypeId unitType = noType;
    std::vector<Row> rows; ///< dummies are left out
};

/// Tries each piece on each free cell of a few sample positions.
Appraisal appraise(const Evaluation &evaluation, Player contestant);

} // namespace karakuri::zrf
