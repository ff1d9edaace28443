#pragma once

#include <QPainter>

#include <algorithm>

namespace karakuri {

inline QColor faded(QColor colour, qreal opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

/// The font keeps its size unless it is given one.
inline QFont boldFont(QFont font, int pixelSize = 0)
{
    font.setBold(true);
    if (pixelSize > 0)
        font.setPixelSize(pixelSize);
    return font;
}

inline QLinearGradient downwards(const QRectF &area, const QGradientStops &stops)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

inline QLinearGradient downwards(const QRectF &area, const QColor &top, const QColor &bottom)
{
    return downwards(area, {{0, top}, {1, bottom}});
}

/// The painter keeps the brush and the pen.
inline void fillRounded(QPainter &painter, const QRectF &area, qreal radius, const QBrush &brush,
                        const QPen &pen = Qt::NoPen)
{
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace karakuri
