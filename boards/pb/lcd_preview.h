#pragma once

#include "runtimes/pb/syntax/codes.h"

#include <QWidget>

namespace karakuri::pb {

/// Any string as the display draws it: twelve cells, or more if it needs them.
class LcdPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    const Codes &text() const { return m_text; }
    void setText(Codes text);
    QSize sizeHint() const override { return {300, 40}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Codes m_text;
};

/// One character on its own patch of glass.
QPixmap glyphPixmap(Code character, qreal pixelRatio);

} // namespace karakuri::pb
