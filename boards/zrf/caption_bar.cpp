#include "boards/zrf/caption_bar.h"

#include "boards/common/painting.h"
#include "boards/zrf/marks.h"
#include "boards/zrf/narration.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace karakuri::zrf {

CaptionBar::CaptionBar(QWidget *parent)
    : QWidget(parent), m_text(new QLabel), m_button(new QPushButton)
{
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_button->setObjectName("followNotice");
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, &CaptionBar::buttonClicked);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 1, 8, 1);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    setFixedHeight(fontMetrics().lineSpacing() * 3 + 6);
}

void CaptionBar::setCaption(const Caption &caption)
{
    m_caption = caption;
    // A Japanese font's lines are taller than those that the height is reckoned by.
    m_text->setText(QStringLiteral("<div style='line-height: %1px; -qt-line-height-type: fixed'>"
                                   "<b>%2</b>&nbsp; %3</div>")
                        .arg(QString::number(fontMetrics().lineSpacing()),
                             withoutGaps(caption.headline).toHtmlEscaped(),
                             withoutGaps(caption.detail).toHtmlEscaped()));
    m_text->setToolTip(m_text->text());
    m_button->setText(withoutGaps(caption.button));
    m_button->setVisible(!caption.button.isEmpty());
    update();
}

/// The height follows the width and not the text, so that the board never jumps in a game.
void CaptionBar::resizeEvent(QResizeEvent *)
{
    constexpr int charactersHeld = 200;
    const int lines = charactersHeld * fontMetrics().averageCharWidth() / std::max(width(), 1);
    setFixedHeight(fontMetrics().lineSpacing() * std::clamp(lines, 3, 6) + 6);
}

void CaptionBar::paintEvent(QPaintEvent *)
{
    QColor tint = faded(palette().windowText().color(), 0.05);
    if (m_caption.tone == Caption::Tone::Tip)
        tint = faded(marks::pointer, 0.16);
    else if (m_caption.tone != Caption::Tone::Plain)
        tint = faded(m_caption.tone == Caption::Tone::Result ? marks::go : marks::danger, 0.2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 7, tint);
}

} // namespace karakuri::zrf
