#pragma once

#include "boards/zrf/board_geometry.h"
#include "boards/zrf/move_picker.h"

#include <QColor>

/// The signs that are drawn on a board. Each has a shape of its own as well as a colour.
namespace karakuri::zrf::marks {

inline constexpr QRgb go = 0x17834a;
inline constexpr QRgb danger = 0xdd2f2a;
inline constexpr QRgb change = 0x8a45d6;
inline constexpr QRgb recent = 0xffd83b;
inline constexpr QRgb pointer = 0x1668e3;

qreal sideOf(const QRectF &cell);

void wash(QPainter &painter, const QRectF &cell, const QColor &colour);
void outline(QPainter &painter, const QRectF &cell, const QColor &colour,
             Qt::PenStyle style = Qt::SolidLine);
void hairline(QPainter &painter, const QRectF &cell, const QColor &colour);
void glow(QPainter &painter, const QRectF &cell, const QColor &colour);
void cross(QPainter &painter, const QRectF &cell, const QColor &colour);
void arrow(QPainter &painter, const QLineF &line, qreal width, const QColor &colour);
/// A word on a coloured label, at one edge of the cell.
void tag(QPainter &painter, const QRectF &cell, Qt::Alignment edge, const QString &word,
         const QColor &colour);
void target(QPainter &painter, const QRectF &cell, Target::Kind kind);
/// A tint over the cells, with a line round the outside of them.
void region(QPainter &painter, const BoardGeometry &geometry, const CellSet &cells,
            const QColor &colour);

} // namespace karakuri::zrf::marks
