#include "runtimes/core/run/execution.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace karakuri {

using namespace std::chrono_literals;
using WallClock = Gate::WallClock;

namespace {

/// Snapshots are spaced by running time, since that is what a step back has to spend again.
constexpr WallClock::duration shortestSnapshotInterval = 10ms;
/// Large machines are copied less often, so that copying takes a bounded share of the time.
constexpr int runningTimePerCopyingTime = 3;
constexpr WallClock::duration longestPreparing = 10ms;
constexpr WallClock::duration longestFinishing = 50ms;

bool isOver(Halt halt)
{
    return halt == Halt::Finished || halt == Halt::Failed;
}

} // namespace

Execution::ScopedRestore::ScopedRestore(Execution &execution)
    : m_execution(execution), m_snapshot(execution.snapshot()),
      m_machine(std::exchange(execution.m_machine, m_snapshot.machine->clone())),
      m_halt(execution.m_lastHalt)
{}

Execution::ScopedRestore::~ScopedRestore()
{
    m_execution.restore(m_snapshot);
    m_execution.m_machine = std::move(m_machine);
    m_execution.m_lastHalt = m_halt;
}

Execution::Execution(std::shared_ptr<const Program> program, InputSource &source,
                     std::size_t historyBytes)
    : m_program(std::move(program)), m_machine(m_program->start()),
      m_gate(m_program->sites().size(), m_program->stepTime()),
      m_inputs(source, m_gate.tally().steps),
      m_outputs(m_gate), m_host{m_gate, m_inputs, m_outputs}, m_historyBytes(historyBytes),
      m_timeUntilSnapshot(shortestSnapshotInterval)
{
    m_history.add(snapshot());
}

Halt Execution::run(const Gate::Limits &limits)
{
    for (;;) {
        const WallClock::time_point began = WallClock::now();
        Gate::Limits slice = limits;
        slice.deadline = std::min(limits.deadline, began + m_timeUntilSnapshot);
        m_inputs.holdAfter(std::nullopt);
        if (m_interventionsMade < m_interventions.size()) {
            const RecordedIntervention &next = m_interventions[m_interventionsMade];
            slice.step = std::min(limits.step, next.step);
            m_inputs.holdAfter(next.answers);
        }

        const Halt halt = runMachine(slice);
        if (replayIntervention(halt))
            continue;
        const WallClock::time_point ended = WallClock::now();
        keepHistory(ended - began);

        const Gate::Refusal &refusal = m_gate.refusal();
        const bool onlySliceIsOver =
            halt == Halt::Yielded ||
            (halt == Halt::Refused && !refusal.isArmed && !refusal.endsStep &&
             steps() < limits.step && m_gate.time() < limits.time);
        if (!onlySliceIsOver || ended >= limits.deadline)
            return halt;
    }
}

Result<InterventionResult> Execution::intervene(const Intervention &intervention)
{
    if (!finishStep())
        return Message::tr("The machine is in the middle of a long step. Let it finish first");

    // What the intervention writes must not be taken for a replay of the old future.
    m_outputs.dropFuture();
    const std::uint64_t answers = m_inputs.answersTaken();
    Result<InterventionResult> result = m_machine->intervene(intervention, m_host);
    if (result) {
        branch();
        m_interventions.push_back({intervention, steps(), answers});
        ++m_interventionsMade;
    }
    return result;
}

void Execution::branch()
{
    m_inputs.dropFuture();
    m_outputs.dropFuture();
    m_interventions.resize(m_interventionsMade);
    m_history.dropFrom(steps());
    m_latestStep = steps();
}

void Execution::keepSnapshot()
{
    m_history.add(snapshot());
    if (m_inputs.memoryUsed() > m_historyBytes / 2) {
        m_history.dropBefore(earliestStep() + (steps() - earliestStep()) / 2);
        m_inputs.dropPast(m_history.first().inputs);
    }
    // The next snapshot is made before the next thinning, so leave room for it.
    const std::size_t taken = m_inputs.memoryUsed() + m_machine->memoryUsed();
    m_history.thin(m_historyBytes - std::min(m_historyBytes, taken), steps());
}

Snapshot Execution::snapshot() const
{
    return {m_machine->clone(), m_gate.tally(), m_inputs.cursor(), m_outputs.count(),
            m_interventionsMade};
}

void Execution::restore(const Snapshot &snapshot)
{
    assert(snapshot.interventions <= m_interventions.size());
    m_machine = snapshot.machine->clone();
    m_gate.restore(snapshot.tally);
    m_inputs.rewind(snapshot.inputs);
    m_outputs.rewind(snapshot.outputs);
    m_interventionsMade = snapshot.interventions;
    m_lastHalt.reset();
}

void Execution::restoreNearest(Step step)
{
    const Snapshot &nearest = m_history.nearest(step);
    if (step < steps() || nearest.step() > steps())
        restore(nearest);
}

void Execution::load(const Recording &recording)
{
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        for (const InputRun &run : recording.inputs[kind])
            m_inputs.append(static_cast<InputKind>(kind), run);
    }
    m_interventions = recording.interventions;
}

Result<Recording> Execution::record() const
{
    if (earliestStep() > 0 || m_historyBytes == 0)
        return Message::tr("The start of this run is no longer in the history");

    Recording recording;
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        std::uint64_t left = m_inputs.cursor().requests[kind];
        for (const InputRun &run : m_inputs.runs(static_cast<InputKind>(kind))) {
            if (left == 0)
                break;
            recording.inputs[kind].push_back({run.value, std::min(run.count, left), run.step});
            left -= recording.inputs[kind].back().count;
        }
    }
    recording.interventions = m_interventions;
    recording.interventions.resize(m_interventionsMade);
    recording.steps = steps();
    if (m_lastHalt == Halt::Waiting)
        recording.ending = Recording::Ending::Waiting;
    else if (m_lastHalt == Halt::Finished)
        recording.ending = Recording::Ending::Finished;
    else if (m_lastHalt == Halt::Failed)
        recording.ending = Recording::Ending::Failed;
    return recording;
}

Result<Recording> Execution::recordWhole() const
{
    Result<Recording> recording = record();
    if (!recording || (steps() == m_latestStep && !hasFutureInput()))
        return recording;
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        const std::deque<InputRun> &runs = m_inputs.runs(static_cast<InputKind>(kind));
        recording->inputs[kind].assign(runs.begin(), runs.end());
    }
    recording->interventions = m_interventions;
    recording->steps = m_latestStep;
    recording->ending = Recording::Ending::Stopped;
    return recording;
}

void Execution::extendPastTo(Step end)
{
    m_latestStep = std::max(m_latestStep, end);
}

bool Execution::hasFutureInput() const
{
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        if (m_inputs.hasFuture(static_cast<InputKind>(kind)))
            return true;
    }
    return m_interventionsMade < m_interventions.size();
}

Halt Execution::runMachine(const Gate::Limits &limits)
{
    assert(earliestStep() <= steps());
    m_gate.setLimits(limits);
    m_lastHalt = m_machine->run(m_host);
    m_latestStep = std::max(m_latestStep, steps());
    return *m_lastHalt;
}

/// Brings the machine to rest between two steps, which is a state that a replay can find again.
bool Execution::finishStep()
{
    const Gate::Limits limits{.step = steps(), .deadline = WallClock::now() + longestFinishing};
    m_inputs.holdAfter(m_inputs.answersTaken());
    while (!m_lastHalt || m_lastHalt == Halt::Paused || m_lastHalt == Halt::Yielded) {
        if (runMachine(limits) == Halt::Yielded && WallClock::now() >= limits.deadline)
            return false;
    }
    return true;
}

bool Execution::replayIntervention(Halt halt)
{
    if (m_interventionsMade == m_interventions.size() || halt == Halt::Yielded ||
        halt == Halt::Paused) {
        return false;
    }

    // In an edited program the moment may come at another step, so the entry is moved to match.
    RecordedIntervention &next = m_interventions[m_interventionsMade];
    const bool hasReachedStep = steps() >= next.step;
    const bool hasTakenAnswers = m_inputs.answersTaken() >= next.answers;
    if (!isOver(halt) && !(hasTakenAnswers && (hasReachedStep || halt == Halt::Waiting))) {
        if (hasReachedStep && halt == Halt::Refused)
            next.step = steps() + 1;
        return false;
    }
    next.step = steps();
    next.answers = m_inputs.answersTaken();
    ++m_interventionsMade;
    // An edited program may turn it down, and then goes on without it.
    static_cast<void>(m_machine->intervene(next.what, m_host));
    return true;
}

void Execution::keepHistory(WallClock::duration timeSpent)
{
    m_timeUntilSnapshot -= timeSpent;
    if (m_timeUntilSnapshot > 0ms)
        return;
    m_timeUntilSnapshot = shortestSnapshotInterval;
    if (m_historyBytes == 0) {
        m_inputs.dropPast(m_inputs.cursor());
        return;
    }

    const WallClock::time_point began = WallClock::now();
    if (prepareSnapshot(began + longestPreparing))
        keepSnapshot();
    m_timeUntilSnapshot =
        std::max(m_timeUntilSnapshot, (WallClock::now() - began) * runningTimePerCopyingTime);
}

bool Execution::prepareSnapshot(WallClock::time_point deadline)
{
    while (!m_machine->prepareClone()) {
        if (WallClock::now() >= deadline)
            return false;
    }
    return true;
}

} // namespace karakuri
