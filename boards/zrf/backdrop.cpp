#include "boards/zrf/backdrop.h"

#include "boards/common/painting.h"
#include "boards/zrf/art.h"
#include "boards/zrf/board_geometry.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace karakuri::zrf {

namespace {

struct Colours {
    QRgb ground;
    std::array<QRgb, 3> tiles;
    QRgb line;
};

constexpr QRgb frameColour = 0x3a332e;
constexpr QRgb labelColour = 0xe6dccb;
constexpr Colours wood{0xd8bd91, {0xefdfbf, 0xbf9770, 0xd9bb94}, 0x6f563c};
/// For rules that tint regions of the board, which a strong chequer would drown.
constexpr Colours parchment{0xd5d3c3, {0xe3e2d3, 0xd9d8c7, 0xdeddcd}, 0x8f8e7c};

qreal cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

qreal length(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

/// Evenly spaced points: from an origin, any number of each of two steps.
struct Lattice {
    QPointF origin;
    QPointF first;
    QPointF second; ///< at no more than a right angle to the first

    bool isHexagonal() const
    {
        return QPointF::dotProduct(first, second) > 0.25 * length(first) * length(second);
    }

    std::optional<QPoint> stepsTo(QPointF point) const
    {
        const QPointF offset = point - origin;
        const QPointF steps =
            QPointF(cross(offset, second), cross(first, offset)) / cross(first, second);
        return length(steps - steps.toPoint()) < 0.3 ? std::optional(steps.toPoint())
                                                     : std::nullopt;
    }

    /// Round the origin of coordinates.
    QPolygonF hexagon() const
    {
        const std::array ways{first, second, second - first, -first, -second, first - second};
        QPolygonF corners;
        for (std::size_t i = 0; i < ways.size(); ++i)
            corners << (ways[i] + ways[(i + 1) % ways.size()]) / 3;
        return corners;
    }
};

/// The lattice round the middle of the board, if most cells lie on it and are large enough to tile.
std::optional<Lattice> latticeOf(const BoardGeometry &geometry)
{
    std::vector<Cell> cells = geometry.cells();
    geometry.sortByDistance(cells, geometry.field().center());
    const QRectF middle = geometry.rectOf(cells.front());
    geometry.sortByDistance(cells, middle.center());

    Lattice lattice{middle.center()};
    for (const Cell cell : cells) {
        const QPointF offset = geometry.centreOf(cell) - lattice.origin;
        if (lattice.first.isNull()) {
            lattice.first = length(offset) > middle.width() / 2 ? offset : QPointF();
        } else if (std::abs(cross(lattice.first, offset)) >
                   0.5 * length(lattice.first) * length(offset)) {
            lattice.second = QPointF::dotProduct(lattice.first, offset) < 0 ? -offset : offset;
            break;
        }
    }
    if (lattice.first.isNull())
        return std::nullopt;
    if (lattice.second.isNull()) // a single row
        lattice.second = {-lattice.first.y(), lattice.first.x()};

    const auto fitting = std::ranges::count_if(
        cells, [&](Cell cell) { return lattice.stepsTo(geometry.centreOf(cell)).has_value(); });
    const bool tiles = length(lattice.second) < 1.6 * std::max(middle.width(), middle.height());
    return tiles && static_cast<std::size_t>(fitting) * 3 > cells.size() * 2
               ? std::optional(lattice)
               : std::nullopt;
}

void paintTiles(QPainter &painter, const BoardGeometry &geometry, const Lattice &lattice,
                const Colours &colours)
{
    const int shades = lattice.isHexagonal() ? 3 : 2;
    const auto shadeOf = [&](Cell cell) {
        const QPoint steps = lattice.stepsTo(geometry.centreOf(cell)).value_or(QPoint());
        return steps.x() - steps.y();
    };
    const int firstShade = shadeOf(geometry.cells().front());

    QColor line = colours.line;
    line.setAlpha(70);
    painter.setPen(line);
    for (const Cell cell : geometry.cells()) {
        const int shade = ((shadeOf(cell) - firstShade) % shades + shades) % shades;
        painter.setBrush(QColor(colours.tiles[shade]));
        if (lattice.isHexagonal())
            painter.drawPolygon(lattice.hexagon().translated(geometry.centreOf(cell)));
        else
            painter.drawRect(geometry.rectOf(cell));
    }
}

void paintGraph(QPainter &painter, const Board &board, const BoardGeometry &geometry,
                const Colours &colours)
{
    // Rules link distant cells for their own book-keeping, and those links would be a cobweb.
    const qreal longest = std::max(geometry.field().width(), geometry.field().height()) * 0.55;
    painter.setPen(QPen(QColor(colours.line), 1.5));
    for (const Cell cell : geometry.cells()) {
        for (const Direction way : board.directionIds()) {
            const Cell next = board.next(cell, way);
            const QLineF link(geometry.centreOf(cell), geometry.centreOf(next));
            if (geometry.shows(next) && link.length() < longest)
                painter.drawLine(link);
        }
    }
    painter.setBrush(QColor(colours.tiles[0]));
    for (const Cell cell : geometry.cells()) {
        const QRectF rect = geometry.rectOf(cell);
        const qreal radius = std::min(rect.width(), rect.height()) * 0.4;
        painter.drawEllipse(rect.center(), radius, radius);
    }
}

void paintPicture(QPainter &painter, const Picture &picture, const BoardGeometry &geometry)
{
    painter.save();
    if (geometry.options().isFlipped) {
        painter.translate(geometry.pictureRect().center() * 2);
        painter.scale(-1, -1);
    }
    picture.draw(painter, geometry.pictureRect());
    painter.restore();

    if (!geometry.options().showsOffScreen)
        return;
    painter.setPen(QPen(QColor(wood.line), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : geometry.cells())
        painter.drawRect(geometry.rectOf(cell));
}

void paintCoordinates(QPainter &painter, const Board &board, const BoardGeometry &geometry)
{
    QFont font = painter.font();
    font.setPixelSize(geometry.labels().empty() ? 9 : 11);
    painter.setFont(font);
    painter.setPen(QColor(labelColour));
    for (const BoardGeometry::Label &label : geometry.labels())
        painter.drawText(label.box, Qt::AlignCenter, label.text);

    if (!geometry.labels().empty() || !geometry.options().showsCoordinates)
        return;
    for (const Cell cell : geometry.cells()) {
        const QString name = QString::fromStdString(board.cells[cell].name);
        painter.setPen(QColor(255, 255, 255, 110));
        painter.drawText(geometry.rectOf(cell).translated(0, 1), Qt::AlignCenter, name);
        painter.setPen(QColor(0, 0, 0, 130));
        painter.drawText(geometry.rectOf(cell), Qt::AlignCenter, name);
    }
}

} // namespace

void paintBackdrop(QPainter &painter, const Art &art, const BoardGeometry &geometry)
{
    if (geometry.cells().empty())
        return;
    const Board &board = art.rules().board;
    const Colours &colours = art.rules().regions.empty() ? wood : parchment;
    const QColor frame(frameColour);
    fillRounded(painter, geometry.frame(), 6, frame, frame.lighter(150));
    painter.fillRect(geometry.field(), QColor(colours.ground));

    if (!geometry.pictureRect().isEmpty())
        paintPicture(painter, art.board(), geometry);
    else if (const std::optional<Lattice> lattice = latticeOf(geometry))
        paintTiles(painter, geometry, *lattice, colours);
    else
        paintGraph(painter, board, geometry, colours);
    paintCoordinates(painter, board, geometry);
}

} // namespace karakuri::zrf
