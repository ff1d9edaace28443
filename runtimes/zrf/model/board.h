#pragma once

#include "runtimes/zrf/model/cell_set.h"

#include <string>
#include <vector>

namespace karakuri::zrf {

/// In the pixels of the board's image, with y downwards.
struct Rectangle {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

struct CellInfo {
    std::string name;
    Rectangle rectangle;   ///< may lie outside the image, which is how rules hide their state
    bool isDummy = false;  ///< never drawn
    bool isKilled = false; ///< no part of the board; only its name is left
    int grid = -1;         ///< an index into Board::grids, if it came from one
    std::vector<int> coordinates; ///< its index in each dimension of that grid

    bool isReal() const { return !isDummy && !isKilled; }
};

struct Dimension {
    std::string name; ///< empty in plain ZRF
    std::vector<std::string> labels;
    int stepX = 0;
    int stepY = 0;
};

struct Grid {
    Rectangle start;
    std::vector<Dimension> dimensions;
    std::vector<Cell> cells; ///< the last dimension runs fastest
};

struct Zone {
    std::string name;
    std::vector<CellSet> cells; ///< by player
};

/// A directed graph of cells.
struct Board {
    std::vector<std::string> images; ///< as written; the later ones are alternatives
    std::vector<CellInfo> cells;
    std::vector<Grid> grids;
    std::vector<std::string> directions;
    std::vector<Zone> zones;
    std::vector<Cell> links;                        ///< by direction, then cell
    std::vector<Cell> backLinks;                    ///< the same links, followed backwards
    std::vector<std::vector<Direction>> symmetries; ///< by player: what each direction means

    IdRange<Cell> cellIds() const { return IdRange<Cell>(cells.size()); }
    IdRange<Direction> directionIds() const { return IdRange<Direction>(directions.size()); }
    /// noCell if there is no such link.
    Cell next(Cell cell, Direction way) const { return links[way * cells.size() + cell]; }
    Cell previous(Cell cell, Direction way) const { return backLinks[way * cells.size() + cell]; }

    /// The cell's own grid or, if it is on none, the first, if there is one.
    const Grid *gridNear(Cell cell) const
    {
        return grids.empty() ? nullptr : &grids[cell == noCell ? 0 : std::max(cells[cell].grid, 0)];
    }
    /// noCell if there is none. `coordinate` gives one for each of the grid's axes, from 1.
    template <typename Coordinate>
    Cell cellAt(const Grid &grid, const Coordinate &coordinate) const
    {
        std::size_t offset = 0;
        std::size_t axis = 0;
        for (const Dimension &dimension : grid.dimensions) {
            const Number index = coordinate(axis++);
            if (index < 1 || index > std::ssize(dimension.labels))
                return noCell;
            offset = offset * dimension.labels.size() + index - 1;
        }
        return cells[grid.cells[offset]].isKilled ? noCell : grid.cells[offset];
    }
};

} // namespace karakuri::zrf
