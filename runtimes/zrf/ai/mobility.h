#pragma once

#include "runtimes/zrf/model/rules.h"

#include <atomic>

namespace karakuri::zrf {

/// By cell: some other cells.
using CellGraph = std::vector<std::vector<Cell>>;
/// By cell: a number of moves.
using Distances = std::vector<std::uint8_t>;
inline constexpr std::uint8_t unreachable = 0xFF;

/// What one player's piece of one type was seen to do when it was tried on sample boards.
/// The lists by cell are empty for a piece that has no moves, or on a board too large to study.
struct Mobility {
    double average = 0;     ///< moves on a crowded board, with a capture counted twice
    double averageOpen = 0; ///< moves on an empty board
    CellGraph steps;        ///< where it went
    CellGraph strikes;      ///< where it captured
    CellGraph rays;         ///< its steps on an empty board, block by block, each ended by noCell
    std::vector<std::vector<TypeId>> promotions; ///< by cell: what a move from there made of it
    std::vector<bool> victims;                   ///< by type: whether it captured one
    bool strikesUnaided = false;                 ///< it can capture with nothing else on the board
};

/// By player, then type. The same rules always give the same answer.
std::vector<std::vector<Mobility>> sampleMobility(const Rules &rules,
                                                  const std::atomic<bool> *cancelled);

CellGraph reversed(const CellGraph &graph);
/// How many edges lead from the nearest of the sources to each cell.
Distances distancesFrom(const std::vector<Cell> &sources, const CellGraph &graph);

} // namespace karakuri::zrf
