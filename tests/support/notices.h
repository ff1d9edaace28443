#pragma once

#include "app/widgets/notice_bar.h"
#include "tests/support/ide.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace karakuri::test {

template <typename Widget>
QList<Widget *> shownInNotices(const Ide &ide)
{
    QList<Widget *> widgets;
    for (const NoticeBar *bar : ide.window().findChildren<NoticeBar *>())
        widgets << bar->findChildren<Widget *>();
    widgets.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    return widgets;
}

inline QString noticeText(const Ide &ide)
{
    QStringList texts;
    for (const QLabel *label : shownInNotices<QLabel>(ide))
        texts << label->text();
    return texts.join('\n');
}

[[nodiscard]] inline bool clickNotice(const Ide &ide, const QString &label)
{
    for (QPushButton *button : shownInNotices<QPushButton>(ide)) {
        if (button->text().contains(label)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

/// Answers the dialog that the next call is about to wait in.
template <typename Dialog>
void whenAsked(const std::function<void(Dialog &)> &answer)
{
    QTimer::singleShot(10, qApp, [answer] {
        if (auto *dialog = qobject_cast<Dialog *>(QApplication::activeModalWidget()))
            answer(*dialog);
        else
            whenAsked(answer);
    });
}

} // namespace karakuri::test
