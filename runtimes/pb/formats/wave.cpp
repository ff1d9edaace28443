#include "runtimes/pb/formats/wave.h"

#include <sndfile.hh>

#include <algorithm>
#include <cmath>

namespace karakuri::pb {

namespace {

constexpr int lowestRate = 8000;
constexpr int highestRate = 192'000;

/// A file in memory, for libsndfile.
struct MemoryFile {
    std::string_view bytes;
    std::string written;
    sf_count_t position = 0;

    static MemoryFile &at(void *file) { return *static_cast<MemoryFile *>(file); }
    static sf_count_t size(void *file) { return std::ssize(at(file).bytes); }
    static sf_count_t tell(void *file) { return at(file).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void *file)
    {
        offset += whence == SEEK_CUR ? tell(file) : whence == SEEK_END ? size(file) : 0;
        return offset < 0 ? -1 : at(file).position = offset;
    }

    static sf_count_t read(void *to, sf_count_t count, void *file)
    {
        const std::string_view rest = at(file).bytes.substr(std::min(tell(file), size(file)));
        count = static_cast<sf_count_t>(rest.copy(static_cast<char *>(to), count));
        at(file).position += count;
        return count;
    }

    static sf_count_t write(const void *from, sf_count_t count, void *file)
    {
        auto &[bytes, written, position] = at(file);
        bytes = written.replace(position, count, static_cast<const char *>(from), count);
        position += count;
        return count;
    }

    static inline SF_VIRTUAL_IO functions{size, seek, read, write, tell};
};

/// The channels are interleaved. libsndfile would not scale floats if it were asked for integers.
std::vector<std::int16_t> readSamples(SndfileHandle &file)
{
    constexpr std::size_t framesInBlock = 1024;
    std::vector<float> block(framesInBlock * file.channels());
    std::vector<std::int16_t> samples;
    while (const sf_count_t count = file.read(block.data(), std::ssize(block))) {
        for (sf_count_t i = 0; i < count; ++i) {
            const float scaled = std::isnan(block[i]) ? 0 : std::floor(block[i] * 32768);
            samples.push_back(static_cast<std::int16_t>(std::clamp(scaled, -32768.F, 32767.F)));
        }
    }
    return samples;
}

/// Loudness is measured as change, so that a steady offset counts for nothing.
void keepLoudestChannel(std::vector<std::int16_t> &samples, std::size_t channels)
{
    std::vector<std::uint64_t> change(channels);
    for (std::size_t at = channels; at < samples.size(); ++at)
        change[at % channels] += std::abs(samples[at] - samples[at - channels]);
    const auto loudest = std::max_element(change.begin(), change.end()) - change.begin();
    const std::size_t frames = samples.size() / channels;
    for (std::size_t frame = 0; frame < frames; ++frame)
        samples[frame] = samples[frame * channels + loudest];
    samples.resize(frames);
}

} // namespace

bool isWave(std::string_view bytes)
{
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
}

std::string writeWave(Sound sound)
{
    // Towards zero, where libsndfile would round down.
    for (std::int16_t &sample : sound.samples)
        sample = static_cast<std::int16_t>(sample / 256 * 256);
    MemoryFile memory;
    SndfileHandle(MemoryFile::functions, &memory, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1,
                  sound.rate)
        .write(sound.samples.data(), std::ssize(sound.samples));
    return std::move(memory.written);
}

Result<Sound> readWave(std::string_view bytes)
{
    const Message noSound = Message::tr("This is not a WAV file, or its sound is missing");
    if (!isWave(bytes))
        return noSound;
    MemoryFile memory{bytes};
    SndfileHandle file(MemoryFile::functions, &memory);
    if (file.error() != SF_ERR_NO_ERROR)
        return Message::tr("The WAV file is damaged, or not plain PCM: %1").arg(file.strError());
    if (file.frames() == 0)
        return noSound;
    // A compressed sound could unpack to far more than the limit on files.
    if ((file.format() & SF_FORMAT_SUBMASK) > SF_FORMAT_DOUBLE)
        return Message::tr("The sound is compressed. Save it as plain PCM first");
    if (file.samplerate() < lowestRate || file.samplerate() > highestRate) {
        return Message::tr("The sound has %1 samples a second, but needs from %2 to %3")
            .arg(file.samplerate())
            .arg(lowestRate)
            .arg(highestRate);
    }

    Sound sound{file.samplerate(), readSamples(file)};
    keepLoudestChannel(sound.samples, file.channels());
    return sound;
}

} // namespace karakuri::pb
