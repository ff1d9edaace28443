#include "app/widgets/notice_bar.h"

#include "app/widgets/dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace karakuri {
namespace {

/// Tinted over the palette's own background, so that it suits either theme.
class Strip : public QWidget {
public:
    explicit Strip(bool isWarning) : m_tint(isWarning ? 0xE8A020 : 0x3B82D6) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        QColor wash = m_tint;
        wash.setAlpha(45);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(rect(), wash);
        painter.fillRect(0, 0, 4, height(), m_tint);
        painter.fillRect(0, height() - 1, width(), 1, wash);
    }

private:
    QColor m_tint;
};

} // namespace

NoticeBar::NoticeBar(QWidget *parent) : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void NoticeBar::post(Topic topic, const Notice &notice)
{
    withdraw(topic);
    auto *strip = new Strip(notice.isWarning);
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(14, 5, 4, 6);

    QLabel *label = createPlainLabel(notice.text);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(label, 1);

    const auto closing = [this, topic](const std::function<void()> &act) {
        return [this, topic, act] {
            withdraw(topic);
            if (act)
                act();
        };
    };
    if (!notice.menuLabel.isEmpty()) {
        auto *button = new QPushButton(notice.menuLabel);
        button->setMenu(new QMenu(button));
        for (const Notice::Choice &choice : notice.choices)
            button->menu()->addAction(choice.label, this, closing(choice.act));
        row->addWidget(button);
    } else {
        for (const Notice::Choice &choice : notice.choices) {
            auto *button = new QPushButton(choice.label);
            connect(button, &QPushButton::clicked, this, closing(choice.act));
            row->addWidget(button);
        }
    }

    auto *close = new QToolButton;
    close->setText("✕");
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, closing(notice.dismissed));
    row->addWidget(close);

    layout()->addWidget(strip);
    strip->show();
    m_strips[topic] = strip;
}

void NoticeBar::withdraw(Topic topic)
{
    if (QWidget *strip = m_strips.take(topic)) {
        strip->hide();
        strip->deleteLater();
    }
}

} // namespace karakuri
