#include "app/window/access_keeper.h"

#include "app/common/wording.h"
#include "app/widgets/plain_text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTabWidget>
#include <QTextDocumentFragment>

namespace karakuri {

namespace {

bool hasWords(const QString &text)
{
    return std::any_of(text.begin(), text.end(), [](QChar c) { return c.isLetterOrNumber(); });
}

/// Of the nearest tab, box or window around it.
QString captionAround(const QWidget *widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        const QWidget *parent = widget->parentWidget();
        if (const auto *box = qobject_cast<const QGroupBox *>(parent))
            return box->title();
        if (const auto *tabs = qobject_cast<QTabWidget *>(parent->parentWidget());
            tabs && tabs->indexOf(widget) >= 0)
            return tabs->tabText(tabs->indexOf(widget));
    }
    return converted(widget->windowTitle(), [](QString title) { return title.remove("[*]"); });
}

/// Empty where Qt finds a name by itself.
QString nameToGive(const QWidget &control)
{
    if (const auto *button = qobject_cast<const QAbstractButton *>(&control);
        button && hasWords(button->text()))
        return {};
    for (const QLabel *label :
         control.parentWidget()->findChildren<QLabel *>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == &control)
            return plainTitle(label->text());
    }
    if (const auto *field = qobject_cast<const QLineEdit *>(&control);
        field && !field->placeholderText().isEmpty())
        return field->placeholderText();
    if (!control.toolTip().isEmpty()) {
        return converted(control.toolTip(), [](const QString &tip) {
            return QTextDocumentFragment::fromHtml(tip).toPlainText();
        });
    }
    return plainTitle(captionAround(&control));
}

void fitOnScreen(QWidget &window)
{
    constexpr QMargins frame(4, 32, 4, 4);
    const QRect room = window.screen()->availableGeometry().marginsRemoved(frame);
    if (window.width() > room.width() || window.height() > room.height()) {
        window.resize(window.size().boundedTo(room.size()));
        window.move(room.center() - window.rect().center() -
                    QPoint(0, frame.top() - frame.bottom()));
    }
}

} // namespace

AccessKeeper::AccessKeeper(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool AccessKeeper::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Show || event->spontaneous() || !watched->isWidgetType())
        return false;
    auto &widget = *static_cast<QWidget *>(watched);
    if (!widget.parentWidget())
        return false;
    if (widget.isWindow()) {
        if (widget.windowType() == Qt::Dialog || widget.windowType() == Qt::Window)
            fitOnScreen(widget);
    } else if (widget.focusPolicy() != Qt::NoFocus && widget.accessibleName().isEmpty()) {
        widget.setAccessibleName(nameToGive(widget));
    }
    return false;
}

} // namespace karakuri
