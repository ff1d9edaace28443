#include "runtimes/zrf/evaluation/geometry.h"

#include <numeric>
#include <set>

namespace karakuri::zrf {

namespace {

/// The grid's two longest dimensions make the plane, and the others tell planes apart.
Geometry::Point pointOnGrid(const Board &board, const CellInfo &cell)
{
    const std::vector<Dimension> &dimensions = board.grids[cell.grid].dimensions;
    std::vector<std::size_t> axes(dimensions.size());
    std::iota(axes.begin(), axes.end(), 0);
    std::stable_sort(axes.begin(), axes.end(), [&](std::size_t a, std::size_t b) {
        return dimensions[a].labels.size() > dimensions[b].labels.size();
    });
    int level = 0;
    for (std::size_t axis = 2; axis < axes.size(); ++axis) {
        level = level * static_cast<int>(dimensions[axes[axis]].labels.size()) +
                cell.coordinates[axes[axis]];
    }
    return {1 + cell.grid + level * static_cast<int>(board.grids.size()), cell.coordinates[axes[0]],
            axes.size() > 1 ? cell.coordinates[axes[1]] : 0};
}

int rankIn(const std::set<int> &values, int value)
{
    return static_cast<int>(std::distance(values.begin(), values.find(value)));
}

} // namespace

Geometry::Geometry(const Board &board) : m_points(board.cells.size())
{
    std::set<int> columns;
    std::set<int> rows;
    for (const CellInfo &cell : board.cells) {
        if (cell.isReal() && cell.grid < 0) {
            columns.insert(cell.rectangle.left);
            rows.insert(cell.rectangle.top);
        }
    }
    for (const Cell cell : board.cellIds()) {
        const CellInfo &info = board.cells[cell];
        if (!info.isReal())
            continue;
        const Point point = info.grid >= 0 ? pointOnGrid(board, info)
                                           : Point{0, rankIn(columns, info.rectangle.left),
                                                   rankIn(rows, info.rectangle.top)};
        if (!m_cells.emplace(point, cell).second)
            continue;
        m_points[cell] = point;
        Bounds &bounds = m_planes[point.plane];
        bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y),
                  std::max(bounds.right, point.x), std::max(bounds.bottom, point.y)};
    }
}

Cell Geometry::shifted(Cell cell, int x, int y) const
{
    const Point &point = m_points[cell];
    return cellAt({point.plane, point.x + x, point.y + y});
}

int Geometry::distance(Cell from, Cell to) const
{
    const Point &a = m_points[from];
    const Point &b = m_points[to];
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), a.plane == b.plane ? 0 : 1});
}

float Geometry::centrality(Cell cell) const
{
    const Point &point = m_points[cell];
    if (point.plane < 0)
        return 0;
    const auto along = [](int value, int low, int high) {
        return high > low ? 2 * static_cast<float>(std::min(value - low, high - value)) /
                                static_cast<float>(high - low)
                          : 1;
    };
    const Bounds &bounds = m_planes.at(point.plane);
    const float x = along(point.x, bounds.left, bounds.right);
    const float y = along(point.y, bounds.top, bounds.bottom);
    return (x + y + x * y) / 3;
}

std::vector<Cell> Geometry::reoriented(int orientation) const
{
    std::vector<Cell> images(m_points.size(), noCell);
    std::set<int> misfits{-1};
    for (const auto &[point, cell] : m_cells) {
        const Bounds &bounds = m_planes.at(point.plane);
        int x = (orientation & 1) != 0 ? bounds.right - point.x : point.x - bounds.left;
        int y = (orientation & 2) != 0 ? bounds.bottom - point.y : point.y - bounds.top;
        if ((orientation & 4) != 0)
            std::swap(x, y);
        images[cell] = cellAt({point.plane, bounds.left + x, bounds.top + y});
        if (images[cell] == noCell)
            misfits.insert(point.plane);
    }
    for (const Cell cell : IdRange<Cell>(images.size())) {
        if (misfits.contains(m_points[cell].plane))
            images[cell] = cell;
    }
    return images;
}

Cell Geometry::cellAt(const Point &point) const
{
    const auto found = m_cells.find(point);
    return found == m_cells.end() ? noCell : found->second;
}

} // namespace karakuri::zrf
