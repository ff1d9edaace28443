#include "runtimes/pb/formats/modem.h"

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <utility>

namespace karakuri::pb {

namespace {

constexpr int bitRate = 300;
constexpr int zeroHertz = 1200;
constexpr int oneHertz = 2400;
constexpr double fullTurn = 2 * std::numbers::pi;

/// A start bit, eight of data from the lowest, even parity and two stop bits.
constexpr int frameBits = 12;
constexpr int parityBit = 9;
constexpr unsigned stopBits = 0b11U << 10U;
constexpr int leaderBits = 2 * bitRate;
/// More ones in a row than this are a leader, and no part of any byte.
constexpr int shortestLeaderBits = 5 * frameBits;

unsigned frameOf(Code byte)
{
    const auto data = static_cast<unsigned>(byte);
    return data << 1U | (static_cast<unsigned>(std::popcount(data)) & 1U) << parityBit | stopBits;
}

/// How strong one tone was during the latest bit's worth of samples.
class ToneDetector {
public:
    ToneDetector(int hertz, int rate)
        : m_turn(std::polar(1.0, fullTurn * hertz / rate)), m_window(rate / bitRate)
    {}

    double listen(std::int16_t sample)
    {
        m_phase *= m_turn;
        std::complex<double> &oldest = m_window[m_count++ % m_window.size()];
        m_sum -= oldest;
        oldest = m_phase * static_cast<double>(sample);
        m_sum += oldest;
        return std::norm(m_sum) / static_cast<double>(m_window.size() * m_window.size());
    }

private:
    std::complex<double> m_turn;
    std::complex<double> m_phase = 1;
    std::complex<double> m_sum;
    std::vector<std::complex<double>> m_window;
    std::size_t m_count = 0;
};

enum class Level : std::uint8_t { Silence, Zero, One };

std::vector<Level> levelsOf(const Sound &sound)
{
    constexpr double faintestPower = 100;
    ToneDetector zero(zeroHertz, sound.rate);
    ToneDetector one(oneHertz, sound.rate);
    std::vector<Level> levels;
    levels.reserve(sound.samples.size());
    for (const std::int16_t sample : sound.samples) {
        const double low = zero.listen(sample);
        const double high = one.listen(sample);
        levels.push_back(low + high < faintestPower ? Level::Silence
                         : high > low               ? Level::One
                                                    : Level::Zero);
    }
    return levels;
}

/// The byte whose start bit begins there, if it is a good one.
std::optional<Code> readFrame(const std::vector<Level> &levels, std::size_t start, double bitLength)
{
    unsigned frame = 1U << (frameBits - 1);
    for (int bit = 0; bit < frameBits - 1; ++bit) {
        const std::size_t middle = start + static_cast<std::size_t>((bit + 0.5) * bitLength);
        if (middle >= levels.size() || levels[middle] == Level::Silence)
            return std::nullopt;
        frame |= (levels[middle] == Level::One ? 1U : 0U) << bit;
    }
    const auto byte = static_cast<Code>(frame >> 1U);
    return frameOf(byte) == frame ? std::optional(byte) : std::nullopt;
}

} // namespace

Sound modulate(std::span<const Codes> blocks)
{
    constexpr double amplitude = 24'000;
    Sound sound;
    std::int64_t bitsSent = 0;
    const auto send = [&](bool bit, int count) {
        bitsSent += count;
        // Each bit is a whole number of cycles, so the phase follows from the time alone.
        for (auto at = std::ssize(sound.samples); at * bitRate < bitsSent * sound.rate; ++at) {
            const auto phase = static_cast<double>(at * (bit ? oneHertz : zeroHertz) % sound.rate);
            sound.samples.push_back(
                static_cast<std::int16_t>(amplitude * std::sin(fullTurn * phase / sound.rate)));
        }
    };
    for (const Codes &block : blocks) {
        send(true, leaderBits);
        for (const Code byte : block) {
            for (int bit = 0; bit < frameBits; ++bit)
                send((frameOf(byte) >> bit & 1U) != 0, 1);
        }
    }
    send(true, frameBits);
    return sound;
}

std::vector<TapeBlock> demodulate(const Sound &sound)
{
    const double bitLength = static_cast<double>(sound.rate) / bitRate;
    const std::vector<Level> levels = levelsOf(sound);
    std::vector<TapeBlock> blocks;
    bool isInBlock = false;
    double ones = 0;
    for (std::size_t at = 0; at < levels.size(); ++at) {
        if (levels[at] == Level::One) {
            ++ones;
            continue;
        }
        const bool followsLeader = std::exchange(ones, 0) > shortestLeaderBits * bitLength;
        if (!isInBlock && !followsLeader)
            continue;
        const std::optional<Code> byte = readFrame(levels, at, bitLength);
        if (byte && followsLeader)
            blocks.emplace_back();
        isInBlock = byte.has_value();
        if (byte) {
            blocks.back().bytes += *byte;
            blocks.back().endSecond = static_cast<int>(at / sound.rate);
            at += static_cast<std::size_t>((frameBits - 1.25) * bitLength);
        }
    }
    return blocks;
}

} // namespace karakuri::pb
