#include "app/window/speed_control.h"

#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/window/page.h"
#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include <algorithm>

namespace karakuri {

namespace {
constexpr std::array speeds{0.001, 0.01, 0.1, 0.5, 1.0, 2.0, 5.0, 20.0, 100.0, Pacer::flatOut};
}

SpeedControl::SpeedControl(Workspace &workspace)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(tr("Speed"));
    slider->setRange(0, speeds.size() - 1);
    slider->setPageStep(1);
    slider->setFixedWidth(130);
    slider->setFocusPolicy(Qt::TabFocus);
    auto *reading = new QLabel;
    const auto makeRoom = [reading] {
        reading->setMinimumWidth(reading->fontMetrics().horizontalAdvance(describe(1)) + 8);
    };
    makeRoom();
    whenLanguageChanges(this, makeRoom);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(new QLabel(tr("Speed")));
    layout->addWidget(slider);
    layout->addWidget(reading);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    const auto follow = [this, slider, reading](const Page *page) {
        const double speed = page ? page->session().speed() : 1;
        setEnabled(page != nullptr);
        slider->setValue(static_cast<int>(std::lower_bound(speeds.begin(), speeds.end(), speed) -
                                          speeds.begin()));
        reading->setText(describe(speed));
    };
    follow(nullptr);
    connect(&workspace, &Workspace::currentPageChanged, this, follow);
    connect(slider, &QSlider::valueChanged, this, [&workspace, reading](int position) {
        if (const Page *page = workspace.current())
            page->session().setSpeed(speeds[position]);
        reading->setText(describe(speeds[position]));
    });
}

QString SpeedControl::describe(double speed)
{
    if (speed == Pacer::flatOut)
        return tr("flat out");
    if (speed == 1)
        return tr("real pace");
    return speed < 1 ? QString("1/%1").arg(qRound(1 / speed)) : QString("×%1").arg(speed);
}

} // namespace karakuri
