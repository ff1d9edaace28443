#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <memory>
#include <vector>

class QAudioSink;
class QIODevice;

namespace karakuri {

/// A one-bit speaker. Each sound goes to the device that is then the default, and which is
/// released when idle. Nothing waits for it, so a machine without a device runs just the same.
class Speaker : public QObject {
    Q_OBJECT

public:
    struct Tone {
        double hertz = 0; ///< 0 is silence
        std::chrono::microseconds length{};
    };

    explicit Speaker(QObject *parent = nullptr);
    ~Speaker() override;

    /// Cuts short whatever is still sounding.
    void play(const std::vector<Tone> &tones);
    void stop() { play({}); }

    /// A square wave, faded over a few samples at each silence so that it does not click.
    static std::vector<float> samplesOf(const std::vector<Tone> &tones, int sampleRate);

private:
    bool open();
    bool isOpen() const;
    void close();
    void feed();

    std::unique_ptr<QAudioSink> m_sink;
    QByteArray m_deviceId;
    QIODevice *m_stream = nullptr;
    QByteArray m_unplayed;
    QTimer m_feeding;
    QTimer m_idleTimer;
};

} // namespace karakuri
