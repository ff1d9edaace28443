#include "boards/zrf/board_geometry.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <limits>

namespace karakuri::zrf {

namespace {

constexpr qreal plainFrameWidth = 6;
constexpr qreal labelledFrameWidth = 19;
/// Room round the frame for the ring that shows the keyboard's focus.
constexpr qreal outerMargin = 4;

QRectF toRect(const Rectangle &rectangle)
{
    return QRectF(QPointF(rectangle.left, rectangle.top),
                  QPointF(rectangle.right, rectangle.bottom))
        .normalized();
}

/// A drawing that fails to cover the cells was made for a smaller board. A bitmap that fails to
/// cover them is hiding them on purpose.
QRectF pictureAreaOf(const Board &board, const Picture &picture)
{
    const QRectF area({0, 0}, picture.size());
    const auto isOn = [&](const CellInfo &cell) {
        return cell.isReal() && area.contains(toRect(cell.rectangle).center());
    };
    const auto isBeyond = [&](const CellInfo &cell) {
        return cell.isReal() && !isOn(cell) && cell.grid == 0;
    };
    const bool isOutgrown = picture.isDrawing() && std::ranges::any_of(board.cells, isBeyond);
    return !isOutgrown && std::ranges::any_of(board.cells, isOn) ? area : QRectF();
}

std::vector<Cell> cellsShown(const Board &board, const QRectF &area, bool withOffScreen)
{
    std::vector<Cell> onScreen;
    std::vector<Cell> all;
    for (const Cell cell : board.cellIds()) {
        const CellInfo &info = board.cells[cell];
        const QRectF rect = toRect(info.rectangle);
        if (!info.isReal() || rect.isEmpty())
            continue;
        all.push_back(cell);
        // A grid that steps upwards from the origin is all on show, though it lies above it.
        const bool isNearOrigin = info.grid == 0 || (rect.right() > 0 && rect.bottom() > 0);
        if (area.isEmpty() ? isNearOrigin : area.intersects(rect))
            onScreen.push_back(cell);
    }
    return withOffScreen || onScreen.empty() ? all : onScreen;
}

/// The grid whose ranks and files make up most of what is drawn, if there is one.
const Grid *mainGrid(const Board &board, const std::vector<Cell> &cells)
{
    for (std::size_t index = 0; index < board.grids.size(); ++index) {
        const std::vector<Dimension> &axes = board.grids[index].dimensions;
        const auto isStraight = [](const Dimension &axis) {
            return (axis.stepX == 0) != (axis.stepY == 0);
        };
        if (axes.size() != 2 || !isStraight(axes[0]) || !isStraight(axes[1]) ||
            (axes[0].stepX == 0) == (axes[1].stepX == 0)) {
            continue;
        }
        const auto share = std::ranges::count_if(
            cells, [&](Cell cell) { return board.cells[cell].grid == static_cast<int>(index); });
        if (static_cast<std::size_t>(share) * 2 > cells.size())
            return &board.grids[index];
    }
    return nullptr;
}

} // namespace

BoardGeometry::BoardGeometry(const Board &board, const Picture &picture, QSizeF room,
                             const Options &options)
    : m_options(options), m_rects(board.cells.size())
{
    const QRectF area = pictureAreaOf(board, picture);
    m_cells = cellsShown(board, area, options.showsOffScreen);
    QRectF extent = area;
    if (area.isEmpty() || options.showsOffScreen) {
        for (const Cell cell : m_cells)
            extent |= toRect(board.cells[cell].rectangle);
    }
    if (extent.isEmpty())
        return;

    const Grid *ranksAndFiles = mainGrid(board, m_cells);
    const qreal pitch = m_cells.empty() ? 0 : toRect(board.cells[m_cells[0]].rectangle).width();
    // Hexagons reach beyond their rectangles.
    if (area.isEmpty() && !ranksAndFiles)
        extent += QMarginsF() + pitch * 0.4;

    const Grid *grid = options.showsCoordinates ? ranksAndFiles : nullptr;
    const qreal border = grid ? labelledFrameWidth : plainFrameWidth;
    const qreal taken = 2 * (border + outerMargin);
    m_scale = std::max(0.001, std::min((room.width() - taken) / extent.width(),
                                       (room.height() - taken) / extent.height()));
    // Whole pixels to a cell keep every line of the board equally sharp.
    if (pitch * m_scale > 12)
        m_scale = std::floor(pitch * m_scale) / pitch;

    m_field = centredRect(QRectF({0, 0}, room).center(), extent.size() * m_scale);
    m_field.moveTopLeft(m_field.topLeft().toPoint());
    m_frame = m_field.adjusted(-border, -border, border, border);

    const qreal factor = options.isFlipped ? -m_scale : m_scale;
    QTransform transform;
    transform.translate(m_field.center().x(), m_field.center().y())
        .scale(factor, factor)
        .translate(-extent.center().x(), -extent.center().y());
    m_pictureRect = area.isEmpty() ? QRectF() : transform.mapRect(area);
    for (const Cell cell : m_cells)
        m_rects[cell] = transform.mapRect(toRect(board.cells[cell].rectangle));
    if (grid)
        label(board, *grid);
}

void BoardGeometry::sortByDistance(std::vector<Cell> &cells, QPointF point) const
{
    std::ranges::stable_sort(cells, {},
                             [&](Cell cell) { return QLineF(point, centreOf(cell)).length(); });
}

std::vector<Cell> BoardGeometry::cellsAt(QPointF point) const
{
    std::vector<Cell> found = m_cells;
    std::erase_if(found, [&](Cell cell) { return !m_rects[cell].contains(point); });
    sortByDistance(found, point);
    return found;
}

Cell BoardGeometry::neighbour(Cell cell, QPointF way) const
{
    Cell best = cell;
    qreal bestCost = std::numeric_limits<qreal>::max();
    for (const Cell other : m_cells) {
        const QPointF offset = centreOf(other) - centreOf(cell);
        const qreal along = QPointF::dotProduct(offset, way);
        const qreal aside = std::abs(offset.x() * way.y() - offset.y() * way.x());
        const qreal cost = along + 2 * aside;
        if (along > 1 && cost < bestCost) {
            best = other;
            bestCost = cost;
        }
    }
    return best;
}

void BoardGeometry::label(const Board &board, const Grid &grid)
{
    for (std::size_t axis = 0; axis < grid.dimensions.size(); ++axis) {
        const Dimension &dimension = grid.dimensions[axis];
        std::vector<bool> isDone(dimension.labels.size());
        for (const Cell cell : grid.cells) {
            const std::vector<int> &coordinates = board.cells[cell].coordinates;
            if (!shows(cell) || axis >= coordinates.size() || isDone[coordinates[axis]])
                continue;
            isDone[coordinates[axis]] = true;
            const QRectF rect = rectOf(cell);
            m_labels.push_back(
                {QString::fromStdString(dimension.labels[coordinates[axis]]),
                 dimension.stepY == 0
                     ? QRectF(rect.left(), m_field.bottom(), rect.width(), labelledFrameWidth)
                     : QRectF(m_frame.left(), rect.top(), labelledFrameWidth, rect.height())});
        }
    }
}

} // namespace karakuri::zrf
