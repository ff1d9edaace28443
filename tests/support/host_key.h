#pragma once

#include <QApplication>
#include <QKeyEvent>
#include <QTest>
#include <QWidget>

namespace karakuri::test {

/// A key of the host, which sends the events that X11 would.
struct HostKey {
    QWidget &widget;
    int code = 0;
    quint32 scanCode = 0;
    QString text;
    Qt::KeyboardModifiers modifiers;

    void down() const { send(QEvent::KeyPress, later(50), false); }
    void up() const { send(QEvent::KeyRelease, later(50), false); }
    void tap() const
    {
        down();
        up();
    }

    /// Qt leaves a repeat unmarked when its press comes late, as it does under load.
    void repeat(bool isMarked) const
    {
        const quint64 time = later(500);
        send(QEvent::KeyRelease, time, isMarked);
        // The machine is busy for longer than any timer, and then a timer is served first.
        QTest::qSleep(isMarked ? 0 : 60);
        QApplication::processEvents();
        send(QEvent::KeyPress, time, isMarked);
    }

    void send(QEvent::Type type, quint64 time, bool isRepeat) const
    {
#ifdef Q_OS_WIN
        // X11 adds 8 to a PC's scan codes, and Windows does not.
        const quint32 native = scanCode == 0 ? 0 : scanCode - 8;
#else
        const quint32 native = scanCode;
#endif
        QKeyEvent event(type, code, modifiers, native, 0, 0, text, isRepeat);
        event.setTimestamp(time);
        QApplication::sendEvent(&widget, &event);
    }

    static quint64 later(quint64 milliseconds)
    {
        static quint64 now = 1000;
        return now += milliseconds;
    }
};

} // namespace karakuri::test
