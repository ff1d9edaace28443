#include "app/panels/deferred_panel.h"

#include <QVBoxLayout>

#include <utility>

namespace karakuri {

namespace {

bool isTabStop(const QWidget *widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

} // namespace

DeferredPanel::DeferredPanel(std::function<QWidget *()> create) : m_create(std::move(create)) {}

void DeferredPanel::setVisible(bool isVisible)
{
    if (isVisible && m_create) {
        QWidget *panel = std::exchange(m_create, {})();
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(panel);
        takeIntoTabOrder(*panel);
    }
    QWidget::setVisible(isVisible);
}

/// Qt puts a new widget after all the others in its window.
void DeferredPanel::takeIntoTabOrder(const QWidget &panel)
{
    QWidget *previous = previousInFocusChain();
    while (previous != this && !isTabStop(previous))
        previous = previous->previousInFocusChain();
    for (QWidget *part : panel.findChildren<QWidget *>()) {
        if (isTabStop(part) && part->window() == window())
            setTabOrder(std::exchange(previous, part), part);
    }
}

} // namespace karakuri
