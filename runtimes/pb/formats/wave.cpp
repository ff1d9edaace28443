#include "runtimes/pb/formats/wave.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace karakuri::pb {

namespace {

enum Encoding { Pcm = 1, Float = 3, Extensible = 0xFFFE };

constexpr std::uint32_t lowestRate = 8000;
constexpr std::uint32_t highestRate = 192'000;
constexpr std::size_t chunkHeaderSize = 8;

std::uint32_t readLittle(std::string_view bytes, std::size_t at, std::size_t size)
{
    std::uint32_t value = 0;
    for (std::size_t i = size; i-- > 0;)
        value =
            value << 8U | (at + i < bytes.size() ? static_cast<unsigned char>(bytes[at + i]) : 0U);
    return value;
}

std::string little(std::size_t value, int size)
{
    std::string bytes;
    for (int i = 0; i < size; ++i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string chunk(const std::string &name, const std::string &content)
{
    return name + little(content.size(), 4) + content + std::string(content.size() % 2, '\0');
}

/// A recorder that was cut off leaves a size that is too large, so the file's end also ends it.
std::string_view findChunk(std::string_view bytes, std::string_view name)
{
    for (std::uint64_t at = 12; at + chunkHeaderSize <= bytes.size();) {
        const std::uint64_t size = readLittle(bytes, at + 4, 4);
        if (bytes.substr(at, 4) == name)
            return bytes.substr(at + chunkHeaderSize, size);
        at += chunkHeaderSize + size + size % 2;
    }
    return {};
}

std::int16_t readSample(std::string_view data, std::size_t at, std::size_t size, bool isFloat)
{
    if (isFloat) {
        const auto value = std::bit_cast<float>(readLittle(data, at, 4));
        return static_cast<std::int16_t>(std::isnan(value) ? 0
                                                           : std::clamp(value, -1.F, 1.F) * 32767);
    }
    if (size == 1)
        return static_cast<std::int16_t>((static_cast<int>(readLittle(data, at, 1)) - 128) * 256);
    return static_cast<std::int16_t>(readLittle(data, at + size - 2, 2));
}

} // namespace

bool isWave(std::string_view bytes)
{
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
}

std::string writeWave(const Sound &sound)
{
    std::string data;
    for (const std::int16_t sample : sound.samples)
        data += static_cast<char>(sample / 256 + 128);
    const std::string rate = little(sound.rate, 4);
    const std::string format =
        little(Pcm, 2) + little(1, 2) + rate + rate + little(1, 2) + little(8, 2);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

Result<Sound> readWave(std::string_view bytes)
{
    const std::string_view format = findChunk(bytes, "fmt ");
    const std::string_view data = findChunk(bytes, "data");
    const std::size_t channels = readLittle(format, 2, 2);
    if (!isWave(bytes) || channels == 0 || data.empty())
        return Message::tr("This is not a WAV file, or its sound is missing");

    const std::uint32_t encoding =
        readLittle(format, readLittle(format, 0, 2) == Extensible ? 24 : 0, 2);
    const std::uint32_t rate = readLittle(format, 4, 4);
    const std::size_t size = (readLittle(format, 14, 2) + 7) / 8;
    if (encoding == Float ? size != 4 : encoding != Pcm || size < 1 || size > 4)
        return Message::tr("The sound is compressed. Save it as plain PCM first");
    if (rate < lowestRate || rate > highestRate) {
        return Message::tr("The sound has %1 samples a second, but needs from %2 to %3")
            .arg(rate)
            .arg(lowestRate)
            .arg(highestRate);
    }

    Sound loudest{static_cast<int>(rate)};
    std::uint64_t mostMovement = 0;
    for (std::size_t channel = 0; channel < channels; ++channel) {
        std::vector<std::int16_t> samples;
        std::uint64_t movement = 0;
        for (std::size_t at = channel * size; at + size <= data.size(); at += channels * size) {
            const std::int16_t sample = readSample(data, at, size, encoding == Float);
            movement += samples.empty() ? 0 : std::abs(sample - samples.back());
            samples.push_back(sample);
        }
        if (movement > mostMovement) {
            mostMovement = movement;
            loudest.samples = std::move(samples);
        }
    }
    return loudest;
}

} // namespace karakuri::pb
