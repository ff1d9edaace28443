#pragma once

#include "runtimes/zrf/model/board.h"

#include <compare>
#include <map>

namespace karakuri::zrf {

/// The real cells as points on planes. Rules may link cells in any way, or not at all, so nearness
/// is taken from the grids and, for cells on none, from where they are drawn.
class Geometry {
public:
    struct Point {
        int plane = -1; ///< -1 for a cell that is not real
        int x = 0;
        int y = 0;

        auto operator<=>(const Point &) const = default;
    };

    /// The ways in which a square can be turned over or round. The first leaves it as it is.
    static constexpr int orientations = 8;

    explicit Geometry(const Board &board);

    const Point &pointOf(Cell cell) const { return m_points[cell]; }
    /// noCell if there is none.
    Cell shifted(Cell cell, int x, int y) const;
    /// In a chess king's steps.
    int distance(Cell from, Cell to) const;
    /// From 0 on the edge of its plane to 1 in the middle.
    float centrality(Cell cell) const;
    /// Where each cell goes. A plane that would not fit on itself stays as it is.
    std::vector<Cell> reoriented(int orientation) const;

private:
    struct Bounds {
        int left = INT32_MAX;
        int top = INT32_MAX;
        int right = INT32_MIN;
        int bottom = INT32_MIN;
    };

    Cell cellAt(const Point &point) const;

    std::vector<Point> m_points;
    std::map<Point, Cell> m_cells;
    std::map<int, Bounds> m_planes;
};

} // namespace karakuri::zrf
