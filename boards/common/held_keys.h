#pragma once

#include <QObject>
#include <QStringList>

namespace karakuri {

/// The keys of a board that are down. A key is pressed for as long as a finger is on it, or latched
/// (by a right click, on every board) so that it stays down while the user debugs.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    /// Lets go of pressed keys when the board loses the focus, since no release will reach it.
    explicit HeldKeys(QWidget *board);

    void press(const QString &key);
    void release(const QString &key);
    /// Latching a key lets go of the one latched before.
    void toggleLatch(const QString &key);

    bool isDown(const QString &key) const { return m_pressed.contains(key) || isLatched(key); }
    bool isLatched(const QString &key) const { return !key.isEmpty() && key == m_latched; }
    /// What a program sees: the first key pressed, or else the latched one, or else nothing.
    QString current() const { return m_pressed.value(0, m_latched); }

signals:
    void changed(const QString &current);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStringList m_pressed;
    QString m_latched;
};

} // namespace karakuri
