#pragma once

#include "runtimes/core/language/step.h"

#include <deque>
#include <string>
#include <string_view>

namespace karakuri {

class Gate;

enum class OutputKind {
    Text,    ///< what `run` prints and `verify` compares, with its line ends
    Sound,   ///< a sound's name in the runtime's own terms; `verify` compares it too
    Echo,    ///< prompts, typed input and a listener's answers, which only a transcript shows
    Display, ///< a passing picture, for a board that blends them over time
};

struct Output {
    OutputKind kind = OutputKind::Text;
    std::string text;
    Step step = 0; ///< the moment just before the step that wrote it
    Duration time{};
};

/// The latest things that a machine has shown, numbered from the start of the run.
/// After a step back, those that lie ahead are kept for the timeline.
class Outputs {
public:
    explicit Outputs(const Gate &gate) : m_gate(gate) {}

    void write(OutputKind kind, std::string_view text);

    /// The number of the oldest output that is still kept.
    std::uint64_t first() const { return m_first; }
    /// How many have been written up to the present moment.
    std::uint64_t count() const { return m_count; }
    /// Like count(), with those that lie ahead.
    std::uint64_t countWithFuture() const { return m_first + m_kept.size(); }
    const Output &operator[](std::uint64_t number) const { return m_kept[number - m_first]; }

    void rewind(std::uint64_t count);
    void dropFuture();
    /// Forgets the oldest, if too many are kept. Nothing is forgotten between calls to this, so
    /// that a reader can keep up.
    void trim();

private:
    const Gate &m_gate;
    std::deque<Output> m_kept;
    std::uint64_t m_first = 0;
    std::uint64_t m_count = 0;
    std::size_t m_bytes = 0;
};

} // namespace karakuri
