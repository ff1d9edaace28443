#pragma once

#include <QHash>
#include <QTimer>

#include <optional>

class QKeyEvent;

namespace karakuri {

/// Follows a widget's key events, so that a key goes down once and comes up once, however long it
/// is held.
///
/// X11 repeats a key as a release and a press with one timestamp. Qt marks the pair as a repeat
/// only if both have arrived when it reads the first, which a busy machine does not ensure.
class HostKeyboard : public QObject {
    Q_OBJECT

public:
    struct Stroke {
        QString key; ///< of a repeat, what the first press stood for
        bool isRepeat = false;
        bool isStray = false; ///< a repeat of a key that came down in another widget
    };

    /// Watches the widget for releases, and for losing the focus, which releases everything.
    explicit HostKeyboard(QWidget *widget);

    /// Takes a press, and the name of the key that it stands for.
    Stroke press(const QKeyEvent &event, const QString &key);

signals:
    /// No physical key stands for it any longer.
    void released(const QString &key);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct KeyDown {
        QString key;
        quint64 since = 0;
        bool isStray = false;
    };

    struct Release {
        quint32 physicalKey = 0;
        quint64 time = 0;
        bool operator==(const Release &) const = default;
    };

    void release(const QKeyEvent &event);
    void confirmRelease();
    void markUp(quint32 physicalKey);

    QHash<quint32, KeyDown> m_down; ///< by physical key
    std::optional<Release> m_lastRelease;
    QTimer m_releaseDelay; ///< runs while the last release may yet turn out to be a repeat
    int m_releaseTicks = 0;
};

/// Keeps from the widget the repeats of a key that was already held when it got the focus.
void dropStrayRepeats(QWidget *widget);

/// What a key types on a machine that has only Latin letters. In a layout for another script, such
/// as Russian, that is what the key in the same place types in the US layout.
QString latinTextOf(const QKeyEvent &event);

} // namespace karakuri
