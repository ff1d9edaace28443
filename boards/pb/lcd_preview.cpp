#include "boards/pb/lcd_preview.h"

#include "boards/common/painting.h"
#include "boards/pb/lcd.h"
#include "runtimes/pb/machine/display.h"

#include <QPainter>

namespace karakuri::pb {

namespace {

void paintOnGlass(QPainter &painter, const QRectF &rect, CodeView text, int cellCount)
{
    constexpr qreal margin = 4;
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect, margin, DotRow::glass);
    DotRow(rect.adjusted(margin, margin, -margin, -margin), cellCount,
           painter.device()->devicePixelRatio())
        .paint(painter, text);
}

} // namespace

void LcdPreview::setText(Codes text)
{
    m_text = std::move(text);
    update();
}

void LcdPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintOnGlass(painter, rect(), m_text, std::max(displayWidth, static_cast<int>(m_text.size())));
}

QPixmap glyphPixmap(Code character, qreal pixelRatio)
{
    constexpr QSize size(27, 33);
    QPixmap pixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintOnGlass(painter, QRectF(QPointF(), size), Codes(1, character), 1);
    painter.end();
    return pixmap;
}

} // namespace karakuri::pb
