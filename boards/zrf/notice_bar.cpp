#include "boards/zrf/notice_bar.h"

#include "boards/zrf/marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace karakuri::zrf {

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent), m_text(new QLabel), m_button(new QPushButton)
{
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_button->setObjectName("followNotice");
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, &NoticeBar::buttonClicked);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 1, 8, 1);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    setFixedHeight(fontMetrics().lineSpacing() * 3 + 6);
}

void NoticeBar::setNotice(const Notice &notice)
{
    m_notice = notice;
    m_text->setText(QStringLiteral("<b>%1</b>&nbsp; %2")
                        .arg(notice.headline.toHtmlEscaped(), notice.detail.toHtmlEscaped()));
    m_text->setToolTip(m_text->text());
    m_button->setText(notice.button);
    m_button->setVisible(!notice.button.isEmpty());
    update();
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    QColor tint = marks::faded(palette().windowText().color(), 0.05);
    if (m_notice.tone != Notice::Tone::Plain)
        tint = marks::faded(m_notice.tone == Notice::Tone::Result ? marks::go : marks::danger, 0.2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(rect(), 7, 7);
}

} // namespace karakuri::zrf
