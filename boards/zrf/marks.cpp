#include "boards/zrf/marks.h"

#include "boards/common/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace karakuri::zrf::marks {

namespace {

/// With a pale edge, so that it shows on any art.
void stroke(QPainter &painter, const QPainterPath &path, qreal width, const QColor &colour,
            Qt::PenStyle style = Qt::SolidLine)
{
    painter.strokePath(path, QPen(faded(Qt::white, 0.65 * colour.alphaF()), width + 2,
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
}

qreal lineWidthFor(const QRectF &cell)
{
    return std::clamp(sideOf(cell) * 0.065, 2.0, 4.0);
}

QPainterPath circle(const QRectF &cell, qreal share)
{
    QPainterPath path;
    path.addEllipse(cell.center(), sideOf(cell) * share / 2, sideOf(cell) * share / 2);
    return path;
}

QPainterPath crosshair(const QRectF &cell)
{
    QPainterPath path = circle(cell, 0.62);
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        path.moveTo(cell.center() + way * sideOf(cell) * 0.14);
        path.lineTo(cell.center() + way * sideOf(cell) * 0.48);
    }
    return path;
}

QPainterPath corners(const QRectF &cell)
{
    QPainterPath path;
    const qreal reach = sideOf(cell) * 0.45;
    for (const QPointF way : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)}) {
        const QPointF corner = cell.center() + way * reach;
        path.moveTo(corner - QPointF(way.x(), 0) * reach * 0.5);
        path.lineTo(corner);
        path.lineTo(corner - QPointF(0, way.y()) * reach * 0.5);
    }
    return path;
}

} // namespace

qreal sideOf(const QRectF &cell)
{
    return std::min(cell.width(), cell.height());
}

void wash(QPainter &painter, const QRectF &cell, const QColor &colour)
{
    QPainterPath path;
    path.addRoundedRect(cell, sideOf(cell) * 0.08, sideOf(cell) * 0.08);
    painter.fillPath(path, colour);
}

void outline(QPainter &painter, const QRectF &cell, const QColor &colour, Qt::PenStyle style)
{
    if (cell.isEmpty())
        return;
    const qreal width = lineWidthFor(cell);
    QPainterPath path;
    path.addRoundedRect(cell.marginsRemoved(QMarginsF() + width / 2), width, width);
    stroke(painter, path, width, colour, style);
}

void hairline(QPainter &painter, const QRectF &cell, const QColor &colour)
{
    if (cell.isEmpty())
        return;
    QPainterPath path;
    path.addRoundedRect(cell.adjusted(1, 1, -1, -1), sideOf(cell) * 0.07, sideOf(cell) * 0.07);
    painter.strokePath(path, QPen(colour, 2));
}

void glow(QPainter &painter, const QRectF &cell, const QColor &colour)
{
    QRadialGradient gradient(cell.center(), sideOf(cell) * 0.66);
    gradient.setStops(
        {{0, colour}, {0.45, faded(colour, 0.8 * colour.alphaF())}, {1, faded(colour, 0)}});
    painter.fillPath(circle(cell, 1.32), gradient);
}

void cross(QPainter &painter, const QRectF &cell, const QColor &colour)
{
    if (cell.isEmpty())
        return;
    QPainterPath path;
    for (const QPointF way : {QPointF(1, 1), QPointF(1, -1)}) {
        path.moveTo(cell.center() - way * sideOf(cell) * 0.2);
        path.lineTo(cell.center() + way * sideOf(cell) * 0.2);
    }
    stroke(painter, path, lineWidthFor(cell) * 1.3, colour);
}

void arrow(QPainter &painter, const QLineF &line, qreal width, const QColor &colour)
{
    if (line.length() < width * 4)
        return;
    const QPointF along = (line.p2() - line.p1()) / line.length() * width;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - along * 3;
    QPainterPath path;
    path.addPolygon(
        QPolygonF({line.p1() + across / 2, neck + across / 2, neck + across * 1.7, line.p2(),
                   neck - across * 1.7, neck - across / 2, line.p1() - across / 2}));
    painter.fillPath(path, colour);
}

void tag(QPainter &painter, const QRectF &cell, Qt::Alignment edge, const QString &word,
         const QColor &colour)
{
    if (cell.isEmpty())
        return;
    painter.save();
    const QFont font = boldFont(painter.font(), 10);
    painter.setFont(font);
    QRectF box = centredRect(cell.center(), {QFontMetricsF(font).horizontalAdvance(word) + 8, 13});
    if (edge & Qt::AlignTop)
        box.moveTop(cell.top() - 5);
    if (edge & Qt::AlignBottom)
        box.moveBottom(cell.bottom() + 5);
    fillRounded(painter, box, 4, colour, QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter, word);
    painter.restore();
}

void target(QPainter &painter, const QRectF &cell, Target::Kind kind)
{
    if (cell.isEmpty())
        return;
    const qreal width = lineWidthFor(cell);
    switch (kind) {
    case Target::Kind::Move: {
        const QPainterPath dot = circle(cell, std::min(0.32, 20 / sideOf(cell)));
        painter.fillPath(dot, faded(go, 0.8));
        return painter.strokePath(dot, QPen(faded(Qt::white, 0.8), 1.5));
    }
    case Target::Kind::Place: {
        const QRectF inner = cell.marginsRemoved(QMarginsF() + 1.5);
        return wash(painter, inner, faded(QColor(go).lighter(140), 0.42));
    }
    case Target::Kind::Change:
        return stroke(painter, circle(cell, 1.08), width, change, Qt::DotLine);
    case Target::Kind::Capture: return stroke(painter, corners(cell), width * 1.2, danger);
    case Target::Kind::Strike: return stroke(painter, crosshair(cell), width, danger);
    }
}

void region(QPainter &painter, const BoardGeometry &geometry, const CellSet &cells,
            const QColor &colour)
{
    QRegion area;
    for (const Cell cell : geometry.cells()) {
        if (cell < cells.size() && cells[cell])
            area += geometry.rectOf(cell).toRect();
    }
    QPainterPath path;
    path.addRegion(area);
    path = path.simplified();
    painter.fillPath(path, faded(colour, 0.24));
    // Clipped to its inside, so that two regions that touch both keep their line.
    painter.save();
    painter.setClipRegion(area);
    painter.strokePath(path, QPen(faded(colour, 0.85), 3));
    painter.restore();
}

} // namespace karakuri::zrf::marks
