#include "runtimes/core/debug/replay.h"

#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/run/inline_executor.h"

#include <algorithm>
#include <cassert>

namespace karakuri {

using namespace std::chrono_literals;
using Ending = Recording::Ending;

namespace {

/// Outputs are read and let go of this often.
constexpr auto sliceTime = 10ms;

/// Stands behind a recording, and notes when the program first asks for more than it holds.
class EndOfRecording : public InputSource {
public:
    /// A run on the command line that came to its end may have met the end of its input.
    explicit EndOfRecording(const Recording &recording)
        : m_isClosed(!recording.settings.contains(setting::interactive) &&
                     (recording.ending == Ending::Finished || recording.ending == Ending::Failed))
    {}

    bool has(InputKind /*kind*/) override { return false; }
    bool isClosed() const override { return m_isClosed; }
    std::string_view take(InputKind kind, Step step) override
    {
        m_step = m_step.value_or(step - std::min<Step>(step, 1));
        return kind == InputKind::Random ? "0.5" : "";
    }

    std::optional<Step> step() const { return m_step; }

private:
    bool m_isClosed;
    std::optional<Step> m_step;
};

/// Gathers text into lines, so that it does not matter in what pieces a program prints them.
class OutputLines {
public:
    void read(const Outputs &outputs, std::optional<Step> end)
    {
        for (; m_read < outputs.count() && outputs[m_read].step < end.value_or(-1); ++m_read) {
            const Output &output = outputs[m_read];
            if (output.kind == OutputKind::Text)
                addText(output);
            else if (output.kind == OutputKind::Sound)
                entries.push_back({output.kind, output.text, output.step});
        }
    }

    std::vector<RecordedOutput> entries;

private:
    void addText(const Output &output)
    {
        for (const char c : output.text) {
            if (!m_openLine) {
                m_openLine = entries.size();
                entries.push_back({OutputKind::Text, "", output.step});
            }
            if (c == '\n')
                m_openLine.reset();
            else
                entries[*m_openLine].text += c;
        }
    }

    std::uint64_t m_read = 0;
    std::optional<std::size_t> m_openLine;
};

std::optional<Ending> endingOf(Halt halt)
{
    switch (halt) {
    case Halt::Waiting: return Ending::Waiting;
    case Halt::Finished: return Ending::Finished;
    case Halt::Failed: return Ending::Failed;
    default: return std::nullopt;
    }
}

Message describe(const RecordedOutput &output)
{
    return (output.kind == OutputKind::Text ? Message::tr("“%1”") : Message::tr("the sound %1"))
        .arg(output.text);
}

Message describe(Ending ending)
{
    switch (ending) {
    case Ending::Waiting: return Message::tr("a wait for input");
    case Ending::Finished: return Message::tr("the end of the program");
    case Ending::Failed: return Message::tr("an error");
    case Ending::Stopped: break;
    }
    return Message::tr("nothing more");
}

} // namespace

Recording replay(const std::shared_ptr<const Program> &program, const Recording &recording,
                 const std::atomic<bool> *cancelled)
{
    // An edit may make the program slower, but one that is this much slower has gone astray.
    const Step mostSteps = recording.steps * 4 + 100'000;
    const bool wasStopped = recording.ending == Ending::Stopped;

    EndOfRecording inputEnd(recording);
    Execution execution(program, inputEnd, 0);
    execution.setExecutor(inlineExecutor(cancelled));
    execution.load(recording);
    OutputLines lines;
    Recording result = recording;
    result.ending = Ending::Stopped;

    while (!inputEnd.step() && execution.steps() < mostSteps && !(cancelled && *cancelled)) {
        const bool isBehind =
            execution.hasFutureInput() || lines.entries.size() < recording.outputs.size();
        const Step enough = std::max(recording.steps, execution.steps() + (isBehind ? 1 : 0));
        const Halt halt = execution.run({.step = wasStopped ? enough : mostSteps,
                                         .deadline = Gate::WallClock::now() + sliceTime});
        lines.read(execution.outputs(), inputEnd.step());
        execution.trimOutputs();
        if (const std::optional<Ending> ending = endingOf(halt); ending && !inputEnd.step()) {
            result.ending = *ending;
            break;
        }
        if (wasStopped && halt == Halt::Refused && !isBehind && execution.steps() >= enough)
            break;
    }
    result.outputs = std::move(lines.entries);
    result.steps = inputEnd.step().value_or(execution.steps());
    return result;
}

EditedRun replayWithEdits(const std::shared_ptr<const Program> &old,
                          const std::shared_ptr<const Program> &edited, const Recording &past,
                          const Recording &whole, const std::atomic<bool> *cancelled)
{
    assert(past.steps <= whole.steps && past.interventions.size() <= whole.interventions.size());
    Recording run = replay(edited, replay(old, past, cancelled), cancelled);
    const Step present = run.steps;
    if (whole.steps == past.steps) {
        run.inputs = whole.inputs;
        run.interventions = whole.interventions;
    } else {
        run = replay(old, whole, cancelled);
    }

    // What the user did later must still lie ahead, though the edit may have moved the present.
    for (auto later = past.interventions.size(); later < run.interventions.size(); ++later) {
        Step &step = run.interventions[later].step;
        step = present + std::max(step, past.steps) - past.steps;
    }
    return {whole.steps == past.steps ? std::move(run) : replay(edited, run, cancelled), present};
}

std::vector<Difference> compareRuns(const Recording &recorded, const Recording &actual)
{
    const bool wasStopped = recorded.ending == Ending::Stopped;
    const std::vector<RecordedOutput> &old = recorded.outputs;
    const std::vector<RecordedOutput> &now = actual.outputs;

    std::vector<Difference> differences;
    const std::size_t count = wasStopped ? old.size() : std::max(old.size(), now.size());
    for (std::size_t index = 0; index < count; ++index) {
        if (index < old.size() && index < now.size() && old[index] == now[index])
            continue;
        differences.push_back(
            {Message::tr("Output %1 differs: expected %2, but got %3")
                 .arg(index + 1)
                 .arg(index < old.size() ? describe(old[index]) : describe(recorded.ending))
                 .arg(index < now.size() ? describe(now[index]) : describe(actual.ending)),
             index < now.size() ? now[index].step : actual.steps});
        if (index >= std::min(old.size(), now.size()))
            return differences;
    }
    if (wasStopped ? actual.ending == Ending::Failed : actual.ending != recorded.ending) {
        differences.push_back({Message::tr("The ending differs: expected %1, but got %2")
                                   .arg(describe(recorded.ending))
                                   .arg(describe(actual.ending)),
                               actual.steps});
    }
    return differences;
}

std::vector<SourceRange> placesInReplay(const std::shared_ptr<const Program> &program,
                                        const Recording &recording, const std::vector<Step> &steps)
{
    EndOfRecording inputEnd(recording);
    Debugger debugger(program, inputEnd);
    debugger.execution().load(recording);

    std::vector<SourceRange> places;
    for (const Step step : steps) {
        debugger.travelTo(step);
        Stop stop;
        while (stop.reason == Stop::Reason::Budget)
            stop = debugger.advance({.deadline = Gate::WallClock::now() + sliceTime});
        const std::vector<Frame> frames = debugger.machine().frames(1);
        if (stop.reason == Stop::Reason::Failed)
            places.push_back(debugger.machine().failure().range);
        else
            places.push_back(frames.empty() ? SourceRange() : frames.front().range);
    }
    return places;
}

} // namespace karakuri
