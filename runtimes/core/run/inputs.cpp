#include "runtimes/core/run/inputs.h"

#include <algorithm>
#include <charconv>

namespace karakuri {

Inputs::Inputs(InputSource &source, const Step &clock) : m_source(source), m_clock(clock) {}

bool Inputs::has(InputKind kind)
{
    if (kind == InputKind::Key || kind == InputKind::Random)
        return true;
    m_awaited = kind;
    return !isHeld() && (hasFuture(kind) || m_source.has(kind));
}

bool Inputs::isClosed() const
{
    return !isHeld() && m_source.isClosed();
}

std::string_view Inputs::take(InputKind kind)
{
    Track &answers = track(kind);
    if (answers.next == answers.end)
        record(answers, m_source.take(kind, m_clock), 1, m_clock);
    return replay(answers);
}

std::string_view Inputs::takeOrPick(InputKind kind, std::span<const std::string> choices)
{
    if (!hasFuture(kind)) {
        const std::string_view chance = m_source.take(InputKind::Random, m_clock);
        double fraction = 0;
        std::from_chars(chance.data(), chance.data() + chance.size(), fraction);
        const auto index = static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) *
                                                    static_cast<double>(choices.size()));
        record(track(kind), choices[std::min(index, choices.size() - 1)], 1, m_clock);
    }
    return replay(track(kind));
}

Inputs::Cursor Inputs::cursor() const
{
    Cursor cursor;
    for (std::size_t kind = 0; kind < inputKindCount; ++kind)
        cursor.requests[kind] = m_tracks[kind].next;
    return cursor;
}

void Inputs::rewind(const Cursor &cursor)
{
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        Track &answers = m_tracks[kind];
        answers.next = cursor.requests[kind];
        while (answers.run > 0 && answers.runStart >= answers.next)
            answers.runStart -= answers.runs[--answers.run].count;
    }
}

void Inputs::dropFuture()
{
    for (Track &answers : m_tracks) {
        while (answers.end > answers.next) {
            InputRun &last = answers.runs.back();
            const std::uint64_t cut = std::min(last.count, answers.end - answers.next);
            answers.end -= cut;
            last.count -= cut;
            if (last.count == 0)
                answers.runs.pop_back();
        }
    }
}

void Inputs::dropPast(const Cursor &cursor)
{
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        Track &answers = m_tracks[kind];
        while (answers.run > 0 &&
               answers.dropped + answers.runs.front().count <= cursor.requests[kind]) {
            answers.dropped += answers.runs.front().count;
            answers.runs.pop_front();
            --answers.run;
        }
    }
}

void Inputs::append(InputKind kind, const InputRun &run)
{
    record(track(kind), run.value, run.count, run.step);
}

std::uint64_t Inputs::answersTaken() const
{
    return track(InputKind::Line).next + track(InputKind::Move).next +
           track(InputKind::Proceed).next;
}

const std::deque<InputRun> &Inputs::runs(InputKind kind) const
{
    return track(kind).runs;
}

bool Inputs::hasFuture(InputKind kind) const
{
    return track(kind).next < track(kind).end;
}

std::size_t Inputs::memoryUsed() const
{
    std::size_t runs = 0;
    for (const Track &answers : m_tracks)
        runs += answers.runs.size();
    return runs * sizeof(InputRun);
}

void Inputs::record(Track &track, std::string_view value, std::uint64_t count, Step step)
{
    if (!track.runs.empty() && track.runs.back().value == value)
        track.runs.back().count += count;
    else
        track.runs.push_back({std::string(value), count, step});
    track.end += count;
}

std::string_view Inputs::replay(Track &track)
{
    while (track.next >= track.runStart + track.runs[track.run].count)
        track.runStart += track.runs[track.run++].count;
    // A loaded recording does not know its steps until it is played.
    if (track.next++ == track.runStart)
        track.runs[track.run].step = m_clock;
    return track.runs[track.run].value;
}

} // namespace karakuri
