#include "boards/zrf/heat_map.h"

#include "boards/common/painting.h"
#include "boards/zrf/board_geometry.h"
#include "boards/zrf/marks.h"

#include <cmath>

namespace karakuri::zrf {

namespace {

constexpr QRgb heatAbove = 0x2f9e4f;
constexpr QRgb heatBelow = 0x9a5bc4;
constexpr QRgb heatAtZero = 0xf7f7f4;
constexpr QRgb heatInk = 0x15171a;
/// Differences smaller than this are not worth a full colour.
constexpr double leastHeatRange = 0.05;
constexpr qreal smallestNumberedCell = 32;

} // namespace

void paintHeatMap(QPainter &painter, const BoardGeometry &geometry, const Heat &heat,
                  const std::function<bool(Cell)> &isCovered)
{
    std::vector<Cell> cells = geometry.cells();
    std::erase_if(cells, [&](Cell cell) { return cell >= heat.size() || !heat[cell]; });
    double range = leastHeatRange;
    for (const Cell cell : cells)
        range = std::max(range, std::abs(*heat[cell]));
    const int places = range < 1 ? 2 : range < 10 ? 1 : 0;

    painter.save();
    for (const Cell cell : cells) {
        const double value = *heat[cell];
        const QRectF tile = geometry.rectOf(cell).adjusted(1, 1, -1, -1);
        fillRounded(painter, tile, 2, QColor(heatAtZero));
        fillRounded(painter, tile, 2,
                    faded(value > 0 ? heatAbove : heatBelow, std::abs(value) / range));
        const qreal side = marks::sideOf(geometry.rectOf(cell));
        if (side < smallestNumberedCell || isCovered(cell))
            continue;
        const QString size = QString::number(std::abs(value), 'f', places);
        QFont font = painter.font();
        font.setPixelSize(std::min(qRound(side * 0.28), 13));
        painter.setFont(font);
        painter.setPen(QColor(heatInk));
        painter.drawText(tile, Qt::AlignCenter,
                         size.toDouble() == 0 ? "0" : (value > 0 ? "+" : "−") + size);
    }
    painter.restore();
}

} // namespace karakuri::zrf
