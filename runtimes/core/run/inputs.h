#pragma once

#include "runtimes/core/language/step.h"

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace karakuri {

enum class InputKind {
    Key,     ///< the key held at this instant, or "" for none. Never waits
    Random,  ///< a decimal fraction below 1, such as "0.4342944819". Never waits
    Line,    ///< a typed line, without its end
    Move,    ///< a move in the game's notation
    Proceed, ///< "", from the key that goes on after a pause
};
inline constexpr std::size_t inputKindCount = 5;

/// Where inputs come from the first time that a run asks for them.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// Whether take() has something. Only asked of the kinds that wait.
    virtual bool has(InputKind kind) = 0;
    /// The text lasts until the next call.
    virtual std::string_view take(InputKind kind, Step step) = 0;
    /// Whether nothing more will ever come, as at the end of a file.
    virtual bool isClosed() const { return false; }
};

/// Equal answers to consecutive requests of one kind.
struct InputRun {
    std::string value;
    std::uint64_t count = 1;
    Step step = 0; ///< of the first request
};

/// The recorded stream through which everything reaches a machine. Each kind is indexed by request,
/// so a program that is edited to take fewer steps still gets the same answers.
class Inputs {
public:
    /// How far a run has read. It goes into snapshots.
    struct Cursor {
        std::array<std::uint64_t, inputKindCount> requests{};
    };

    /// Reads the step of each request from `clock`.
    Inputs(InputSource &source, const Step &clock);

    // For machines.

    /// Whether take() would succeed. If not, the machine halts as Waiting.
    bool has(InputKind kind);
    /// Whether waiting is pointless because the input has ended.
    bool isClosed() const;
    /// The text lasts until the next call.
    std::string_view take(InputKind kind);
    /// The recorded answer if there is one; otherwise one of the choices at random, now recorded.
    std::string_view takeOrPick(InputKind kind, std::span<const std::string> choices);

    // For the debugger.

    Cursor cursor() const;
    void rewind(const Cursor &cursor);
    /// Forgets what lies ahead of the cursor.
    void dropFuture();
    /// Forgets what lies behind `cursor`, to which there is then no going back.
    void dropPast(const Cursor &cursor);
    void append(InputKind kind, const InputRun &run);

    /// How many answers of the kinds that wait have been taken.
    std::uint64_t answersTaken() const;
    /// Makes the machine wait once it has taken this many, as it did when it was interrupted.
    void holdAfter(std::optional<std::uint64_t> answers) { m_hold = answers; }
    /// What the machine last had to wait for.
    InputKind awaited() const { return m_awaited; }

    const std::deque<InputRun> &runs(InputKind kind) const;
    /// Whether any answer of this kind lies ahead of the cursor.
    bool hasFuture(InputKind kind) const;
    std::size_t memoryUsed() const;

private:
    struct Track {
        std::deque<InputRun> runs;
        std::uint64_t dropped = 0; ///< requests before the first run
        std::uint64_t end = 0;     ///< requests recorded
        std::uint64_t next = 0;    ///< the request to answer next
        std::size_t run = 0;       ///< the run that answered last, or the first
        std::uint64_t runStart = 0;
    };

    Track &track(InputKind kind) { return m_tracks[static_cast<std::size_t>(kind)]; }
    const Track &track(InputKind kind) const { return m_tracks[static_cast<std::size_t>(kind)]; }
    void record(Track &track, std::string_view value, std::uint64_t count, Step step);
    std::string_view replay(Track &track);
    bool isHeld() const { return m_hold && answersTaken() >= *m_hold; }

    InputSource &m_source;
    const Step &m_clock;
    std::array<Track, inputKindCount> m_tracks;
    std::optional<std::uint64_t> m_hold;
    InputKind m_awaited = InputKind::Line;
};

} // namespace karakuri
