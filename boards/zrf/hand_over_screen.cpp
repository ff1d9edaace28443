#include "boards/zrf/hand_over_screen.h"

#include "boards/common/painting.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace karakuri::zrf {

HandOverScreen::HandOverScreen(QWidget *parent)
    : QWidget(parent), m_title(new QLabel), m_lift(new QPushButton), m_computer(new QPushButton)
{
    m_title->setTextFormat(Qt::PlainText);
    m_title->setFont(boldFont(m_title->font(), 28));
    m_lift->setObjectName("liftCover");
    m_lift->setAutoDefault(true);
    m_lift->setMinimumSize(240, 40);
    m_computer->setObjectName("seatComputer");
    m_computer->setMinimumWidth(240);
    setFocusProxy(m_lift);
    connect(m_lift, &QPushButton::clicked, this, &HandOverScreen::lifted);
    connect(m_computer, &QPushButton::clicked, this, &HandOverScreen::computerWanted);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch();
    auto *advice = new QLabel(tr("This game has secrets. Everyone else should look away."));
    for (QWidget *widget : QWidgetList{m_title, advice, m_lift, m_computer})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addStretch();
}

void HandOverScreen::callFor(const QString &player, const QColor &colour)
{
    const QString name = QString(player).replace('&', "&&");
    m_colour = colour;
    m_title->setText(tr("Over to %1").arg(player));
    m_lift->setText(tr("Show the Board to %1").arg(name));
    m_computer->setText(tr("Let the Computer Play %1").arg(name));
    update();
}

void HandOverScreen::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect().adjusted(2, 2, -2, -2), 10, faded(m_colour, 0.12),
                QPen(m_colour, 2));
}

} // namespace karakuri::zrf
