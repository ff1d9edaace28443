#include "runtimes/zrf/evaluation/weights.h"

#include "runtimes/zrf/game/notation.h"

#include <charconv>
#include <cmath>

namespace karakuri::zrf {

namespace {

constexpr std::string_view weightsHeader = "karakuri-weights";
constexpr int weightsVersion = 1;
/// A part is stored as a whole number of these fractions.
constexpr float storedPerOne = 1024;
constexpr std::int32_t mostStored = 1 << 24;
constexpr int keyBase = 16;

template <typename Integer>
bool readInteger(std::string_view word, Integer &value, int base = 10)
{
    const char *end = word.data() + word.size();
    const std::from_chars_result result = std::from_chars(word.data(), end, value, base);
    return result.ec == std::errc() && result.ptr == end;
}

bool readCorrection(std::span<const std::string_view> words, Weights &weights)
{
    WeightKey key = 0;
    Weight weight;
    if (words.size() != 1 + weight.parts.size() || !readInteger(words[0], key, keyBase))
        return false;
    for (std::size_t part = 0; part < weight.parts.size(); ++part) {
        std::int32_t stored = 0;
        if (!readInteger(words[part + 1], stored) || stored < -mostStored || stored > mostStored)
            return false;
        weight.parts[part] = static_cast<float>(stored) / storedPerOne;
    }
    return weights.corrections.emplace(key, weight).second;
}

long storedOf(float part)
{
    constexpr auto most = static_cast<float>(mostStored);
    return std::isnan(part) ? 0 : std::lround(std::clamp(part * storedPerOne, -most, most));
}

} // namespace

std::string writeWeights(const Weights &weights)
{
    std::string text(weightsHeader);
    text +=
        ' ' + std::to_string(weightsVersion) + "\ngames " + std::to_string(weights.games) + '\n';
    for (const auto &[key, weight] : weights.corrections) {
        std::array<char, 16> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), key, keyBase).ptr);
        for (const float part : weight.parts)
            text += ' ' + std::to_string(storedOf(part));
        text += '\n';
    }
    return text + "end\n";
}

Result<Weights> readWeights(std::string_view text)
{
    const auto takeLine = [&] {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        return wordsOf(line);
    };
    const std::vector<std::string_view> header = takeLine();
    int version = 0;
    if (header.size() != 2 || header[0] != weightsHeader || !readInteger(header[1], version) ||
        version < 1)
        return Message::tr("This is not a file of weights: line 1 is not \"karakuri-weights 1\"");
    if (version != weightsVersion)
        return Message::tr("Line 1 gives version %1, which needs a newer Karakuri").arg(version);

    Weights weights;
    for (int line = 2; !text.empty(); ++line) {
        const std::vector<std::string_view> words = takeLine();
        if (words.size() == 1 && words[0] == "end") {
            if (!wordsOf(text).empty())
                return Message::tr("There is more after the \"end\" on line %1").arg(line);
            return weights;
        }
        const bool isGames =
            words.size() == 2 && words[0] == "games" && readInteger(words[1], weights.games);
        if (!words.empty() && !isGames && !readCorrection(words, weights))
            return Message::tr(
                       "Line %1 is not a new key and four whole numbers, of at most %2 either way")
                .arg(line)
                .arg(mostStored);
    }
    return Message::tr("The weights are cut short: their last line is not \"end\"");
}

} // namespace karakuri::zrf
