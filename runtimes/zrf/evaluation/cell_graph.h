#pragma once

#include "runtimes/zrf/model/ids.h"

#include <vector>

namespace karakuri::zrf {

/// By cell: some other cells.
using CellGraph = std::vector<std::vector<Cell>>;
/// By cell: a number of moves.
using Distances = std::vector<std::uint8_t>;
inline constexpr std::uint8_t unreachable = 0xFF;

inline CellGraph reversed(const CellGraph &graph)
{
    CellGraph backwards(graph.size());
    for (const Cell from : IdRange<Cell>(graph.size())) {
        for (const Cell to : graph[from])
            backwards[to].push_back(from);
    }
    return backwards;
}

/// How many edges lead from the nearest of the sources to each cell.
inline Distances distancesFrom(std::vector<Cell> sources, const CellGraph &graph)
{
    Distances distances(graph.size(), unreachable);
    for (const Cell source : sources)
        distances[source] = 0;
    for (std::size_t head = 0; head < sources.size(); ++head) {
        const int further = distances[sources[head]] + 1;
        for (const Cell next : graph[sources[head]]) {
            if (further < distances[next]) {
                distances[next] = static_cast<std::uint8_t>(further);
                sources.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace karakuri::zrf
