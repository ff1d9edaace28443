#pragma once

#include "runtimes/core/run/inputs.h"

#include <functional>
#include <random>
#include <vector>

namespace karakuri {

/// The inputs of a person at the window, or of a script on the command line.
class InputFeed : public InputSource {
public:
    using LineReader = std::function<std::optional<std::string>()>;

    void holdKey(std::string key);
    /// One character for each reading, or for each step. "_" is no key, and the last one stays.
    void scriptKeys(std::string_view keys, bool followSteps);

    void seed(std::uint64_t seed) { m_generator.seed(seed); }
    /// Values to give before the generator's or, if they repeat, in place of them.
    void chooseRandom(std::vector<std::string> values, bool repeat);

    void queue(InputKind kind, std::string text);
    void dropQueued() { m_queued = {}; }
    /// Runs unattended: lines and moves come from the reader, and pauses end by themselves.
    void readFrom(LineReader reader) { m_reader = std::move(reader); }

    bool has(InputKind kind) override;
    std::string_view take(InputKind kind, Step step) override;
    bool isClosed() const override { return m_isClosed; }

private:
    std::string_view takeRandom();
    std::deque<std::string> &queued(InputKind kind);

    std::vector<std::string> m_keys{""};
    std::size_t m_keysRead = 0;
    bool m_keysFollowSteps = false;

    std::mt19937_64 m_generator;
    std::vector<std::string> m_chosen;
    std::size_t m_chosenRead = 0;
    bool m_chosenRepeat = false;

    std::array<std::deque<std::string>, inputKindCount> m_queued;
    LineReader m_reader;
    bool m_isClosed = false;
    std::string m_taken;
};

/// Whether the text can stand for a random number: a decimal fraction from 0 to below 1.
bool isRandomValue(std::string_view text);

} // namespace karakuri
