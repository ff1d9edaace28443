#include "boards/common/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <algorithm>
#include <cmath>

namespace karakuri {

using namespace std::chrono_literals;

namespace {

constexpr float loudness = 0.12F;
constexpr double fadeSeconds = 0.002;
/// Short enough that a key's beep does not lag, and long enough to outlast a late timer.
constexpr std::chrono::microseconds buffered = 80ms;

/// Windows mixes in floats, so there these need no converter, which Wine lacks.
QAudioFormat formatFor(const QAudioDevice &device)
{
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Float);
    return format;
}

QByteArray encoded(const std::vector<float> &samples, int channels)
{
    QByteArray bytes;
    for (const float sample : samples) {
        const float level = sample * loudness;
        for (int channel = 0; channel < channels; ++channel)
            bytes.append(reinterpret_cast<const char *>(&level), sizeof level);
    }
    return bytes;
}

} // namespace

Speaker::Speaker(QObject *parent) : QObject(parent)
{
    m_feeding.setInterval(15ms);
    connect(&m_feeding, &QTimer::timeout, this, &Speaker::feed);
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(5s);
    connect(&m_idleTimer, &QTimer::timeout, this, &Speaker::close);
}

Speaker::~Speaker() = default;

void Speaker::play(const std::vector<Tone> &tones)
{
    m_unplayed.clear();
    const auto isAudible = [](const Tone &tone) { return tone.hertz > 0; };
    if (std::ranges::none_of(tones, isAudible) || !open())
        return;
    const QAudioFormat format = m_sink->format();
    m_unplayed = encoded(samplesOf(tones, format.sampleRate()), format.channelCount());
    // Some sound servers hold back a buffer that is not full.
    m_unplayed.append(format.bytesForDuration(buffered.count()), '\0');
    m_idleTimer.stop();
    m_feeding.start();
    feed();
}

std::vector<float> Speaker::samplesOf(const std::vector<Tone> &tones, int sampleRate)
{
    std::vector<float> samples;
    const double fadeStep = 1 / (fadeSeconds * sampleRate);
    double phase = 0;
    double level = 0;
    for (std::size_t index = 0; index < tones.size(); ++index) {
        const Tone &tone = tones[index];
        const bool fadesOut = index + 1 == tones.size() || tones[index + 1].hertz == 0;
        for (auto left = tone.length * sampleRate / 1s; left > 0; --left) {
            level = tone.hertz == 0 ? 0 : std::min(1.0, level + fadeStep);
            if (fadesOut)
                level = std::min(level, static_cast<double>(left) * fadeStep);
            samples.push_back(static_cast<float>(phase < 0.5 ? level : -level));
            phase = std::fmod(phase + tone.hertz / sampleRate, 1.0);
        }
    }
    return samples;
}

bool Speaker::open()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (isOpen() && device.id() == m_deviceId)
        return true;
    close();
    if (device.isNull() || !formatFor(device).isValid())
        return false;
    m_deviceId = device.id();
    m_sink = std::make_unique<QAudioSink>(device, formatFor(device));
    m_sink->setBufferSize(m_sink->format().bytesForDuration(buffered.count()));
    m_stream = m_sink->start();
    return m_stream != nullptr;
}

bool Speaker::isOpen() const
{
    // When PulseAudio kills a stream, Qt reports neither a state nor an error, only negative room.
    return m_stream && m_sink->state() != QAudio::StoppedState && m_sink->bytesFree() >= 0;
}

void Speaker::close()
{
    m_stream = nullptr;
    m_sink.reset();
}

void Speaker::feed()
{
    // A device that has gone is looked for again at the next sound.
    if (!isOpen())
        m_unplayed.clear();
    if (m_unplayed.isEmpty()) {
        m_feeding.stop();
        m_idleTimer.start();
        return;
    }
    const qsizetype frame = m_sink->format().bytesPerFrame();
    const qsizetype room = std::min(m_sink->bytesFree(), m_unplayed.size()) / frame * frame;
    m_unplayed.remove(0, std::max<qint64>(0, m_stream->write(m_unplayed.constData(), room)));
}

} // namespace karakuri
