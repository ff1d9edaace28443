#include "app/panels/timeline.h"

#include "app/documents/session.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace karakuri {

namespace {

constexpr int knobRadius = 6;
constexpr int markLength = 5;
constexpr QRgb inputColour = 0xe08a1e;
constexpr QRgb outputColour = 0x3aa76d;

bool hasInputIn(const Inputs &inputs, Step begin, Step end)
{
    for (const InputKind kind :
         {InputKind::Key, InputKind::Line, InputKind::Move, InputKind::Proceed}) {
        const std::deque<InputRun> &runs = inputs.runs(kind);
        auto run = std::partition_point(runs.begin(), runs.end(),
                                        [&](const InputRun &r) { return r.step < begin; });
        // Letting go of a key is not worth a mark.
        if (kind == InputKind::Key && run != runs.end() && run->value.empty())
            ++run;
        if (run != runs.end() && run->step >= begin && run->step < end)
            return true;
    }
    return false;
}

bool hasOutputIn(const Outputs &outputs, Step begin, Step end)
{
    std::uint64_t low = outputs.first();
    for (std::uint64_t high = outputs.countWithFuture(); low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (outputs[middle].step < begin)
            low = middle + 1;
        else
            high = middle;
    }
    return low < outputs.countWithFuture() && outputs[low].step < end;
}

} // namespace

Timeline::Timeline(Session &session) : m_session(session)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("History"));
    setToolTip(tr("Drag to go back and forth in the run. Inputs are marked above the line, and "
                  "outputs below."));
    connect(&session, &Session::changed, this, qOverload<>(&QWidget::update));
}

QSize Timeline::sizeHint() const
{
    return {200, 28};
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, accessibleName());

    const bool hasHistory = m_session.state() != Session::State::Ready;
    if (hasHistory)
        paintMarks(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().mid());
    painter.drawRoundedRect(track(), 2, 2);
    if (!hasHistory)
        return;

    QRect past = track();
    past.setRight(positionOf(m_session.debugger()->steps()));
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(past, 2, 2);
    painter.setPen(QPen(hasFocus() ? palette().text() : palette().window(), 1.5));
    painter.drawEllipse(QPointF(past.right(), QRectF(past).center().y()), knobRadius, knobRadius);
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (m_session.state() != Session::State::Ready && event->buttons().testFlag(Qt::LeftButton))
        m_session.seek(stepAt(event->pos().x()));
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return m_session.resume(Motion::StepBack);
    case Qt::Key_Right: return m_session.seek(m_session.scene().step + 1);
    case Qt::Key_Home: return m_session.seek(0);
    case Qt::Key_End: return m_session.seek(std::numeric_limits<Step>::max());
    default: QWidget::keyPressEvent(event);
    }
}

QRect Timeline::track() const
{
    const int left = fontMetrics().horizontalAdvance(accessibleName()) + 24;
    return {left, height() / 2 - 2, std::max(1, width() - left - 14), 4};
}

Step Timeline::stepAt(int x) const
{
    const Execution &execution = m_session.debugger()->execution();
    const double share =
        std::clamp(static_cast<double>(x - track().left()) / track().width(), 0.0, 1.0);
    const auto length = static_cast<double>(execution.latestStep() - execution.earliestStep());
    return execution.earliestStep() + static_cast<Step>(std::llround(share * length));
}

int Timeline::positionOf(Step step) const
{
    const Execution &execution = m_session.debugger()->execution();
    const Step length = std::max<Step>(1, execution.latestStep() - execution.earliestStep());
    return track().left() +
           static_cast<int>((step - execution.earliestStep()) * track().width() / length);
}

void Timeline::paintMarks(QPainter &painter) const
{
    constexpr int pitch = 2;
    const Execution &execution = m_session.debugger()->execution();
    const QRect line = track();
    for (int x = line.left(); x <= line.right(); x += pitch) {
        const Step begin = stepAt(x);
        const Step end = x + pitch > line.right() ? execution.latestStep() + 1 : stepAt(x + pitch);
        const int at = std::max(x, positionOf(begin));
        if (hasInputIn(execution.inputs(), begin, end))
            painter.fillRect(at, line.top() - markLength - 2, pitch, markLength,
                             QColor(inputColour));
        if (hasOutputIn(execution.outputs(), begin, end))
            painter.fillRect(at, line.bottom() + 3, pitch, markLength, QColor(outputColour));
    }
}

} // namespace karakuri
