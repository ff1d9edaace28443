#include "app/documents/session.h"

#include "app/common/background_job.h"
#include "app/common/messages.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"

#include <future>

namespace karakuri {

using namespace std::chrono_literals;
using Reason = Stop::Reason;

namespace {

/// Short enough that Stop answers at once, and long enough that painting takes little of the time.
constexpr auto sliceTime = 16ms;

std::vector<std::string> watchpointsAmong(const QList<Watch> &watches)
{
    std::vector<std::string> watchpoints;
    for (const Watch &watch : watches) {
        if (watch.stopsOnChange)
            watchpoints.push_back(watch.expression.toStdString());
    }
    return watchpoints;
}

/// The machine waits within a slice, where no events are delivered, so the end comes by a future.
TaskHandle startInBackground(Task task)
{
    const auto job = std::make_shared<BackgroundJob>();
    const auto promise = std::make_shared<std::promise<void>>();
    const std::shared_future<void> end = promise->get_future();
    job->start(
        [task = std::move(task), promise](const BackgroundJob::Flag &cancelled) {
            task(cancelled);
            promise->set_value();
            return true;
        },
        [](bool) {});
    return [job, end] { return end.wait_for(1ms) == std::future_status::ready; };
}

} // namespace

Session::Session(Document &document)
    : m_document(document), m_pacer(document.language().info().hasRealPace ? 1 : Pacer::flatOut)
{
    m_nextSlice.setSingleShot(true);
    m_nextSlice.setTimerType(Qt::PreciseTimer);
    connect(&m_nextSlice, &QTimer::timeout, this, &Session::runSlice);
    connect(&document.breakpoints(), &BreakpointList::changed, this, &Session::updateBreakpoints);
    connect(&document, &Document::compiled, this, [this] {
        if (m_state == State::Ready)
            renew();
    });
}

bool Session::isStale() const
{
    return !m_compilation || m_compilation->sources.front().text() != m_document.text() ||
           m_settings != m_document.settings();
}

SourceRange Session::toPresent(SourceRange range) const
{
    return m_document.edits().toPresent(range, m_revision);
}

void Session::reveal(SourceRange range) const
{
    m_document.reveal(toPresent(range), m_compilation->sources);
}

Scene Session::scene() const
{
    Scene scene{.speed = speed(), .isRunning = m_state == State::Running, .isMuted = m_isMuted};
    if (!m_debugger)
        return scene;
    const Execution &execution = m_debugger->execution();
    scene.machine = &execution.machine();
    scene.outputs = &execution.outputs();
    scene.firstFreshOutput =
        std::clamp(m_firstFreshOutput, scene.outputs->first(), scene.outputs->count());
    scene.step = execution.steps();
    scene.time = execution.gate().time();
    if (execution.lastHalt() == Halt::Waiting)
        scene.awaited = execution.inputs().awaited();
    return scene;
}

void Session::resume(Motion motion)
{
    const auto request = [this, motion] {
        m_debugger->resume(motion);
        startSlices();
    };
    if (motion != Motion::StepBack && motion != Motion::ContinueBack)
        afterStarting(request);
    else if (m_state != State::Ready)
        request();
}

void Session::runTo(Offset offset)
{
    afterStarting([this, offset] {
        m_debugger->runTo(
            sitesOnLine(*m_compilation, m_document.edits().toPast(offset, m_revision)));
        startSlices();
    });
}

void Session::pause()
{
    m_request.reset();
    if (m_state != State::Running && m_state != State::Waiting)
        return;
    m_lastStop = {Reason::Paused};
    enter(State::Paused);
}

void Session::stop()
{
    m_request.reset();
    m_feed.chooseRandom({}, false);
    renew();
}

void Session::seek(Step step)
{
    if (m_state == State::Ready)
        return;
    m_debugger->travelTo(std::min(step, m_debugger->execution().latestStep()));
    startSlices();
}

void Session::showCause(const QString &subject)
{
    if (m_state == State::Ready)
        return;
    m_debugger->travelToCause(subject.toStdString());
    startSlices();
}

void Session::play(const Recording &recording, std::optional<Step> step)
{
    stop();
    m_document.setSettings(recording.settings);
    afterStarting([this, recording, step] {
        m_debugger->execution().load(recording);
        if (step)
            m_debugger->execution().extendPastTo(recording.steps);
        m_debugger->travelTo(step.value_or(recording.steps));
        startSlices();
    });
}

void Session::play(const Recording &recording, Step step,
                   std::shared_ptr<const Compilation> compilation, Revision revision,
                   Arrival arrival)
{
    m_request.reset();
    m_document.setSettings(recording.settings);
    m_compilation = std::move(compilation);
    m_revision = revision;
    m_settings = m_document.settings();
    renewMachine(State::Running);
    m_hasBeenRun = true;
    m_debugger->execution().load(recording);
    m_debugger->execution().extendPastTo(recording.steps);
    m_debugger->travelTo(step);
    startSlices(arrival);
}

Result<Recording> Session::record() const
{
    if (m_state == State::Ready)
        return Message::tr("The program has not been run");
    return withLanguage(m_debugger->execution().record());
}

Result<Recording> Session::recordWhole() const
{
    return m_state == State::Ready ? record() : withLanguage(m_debugger->execution().recordWhole());
}

Result<Recording> Session::withLanguage(Result<Recording> recording) const
{
    if (recording) {
        recording->language = m_document.language().info().id;
        recording->settings = m_settings;
    }
    return recording;
}

void Session::holdKey(const QString &key)
{
    // Games count their polls for chance, so the key must come down at this very instant.
    if (m_state == State::Running && !m_pacer.isFlatOut())
        runSlice();
    m_feed.holdKey(key.toStdString());
    if (!key.isEmpty() && m_debugger && m_debugger->execution().inputs().hasFuture(InputKind::Key))
        branchIfInPast();
}

void Session::give(InputKind kind, const QString &text)
{
    if (!m_debugger)
        return;
    branchIfInPast();
    m_feed.queue(kind, text.toStdString());
    m_hasBeenRun = true;
    if (m_state != State::Running && m_state != State::Waiting)
        m_debugger->resume(Motion::Continue);
    if (m_state != State::Running)
        startSlices();
}

bool Session::command(const QString &text)
{
    return intervene({Intervention::Kind::Command, {}, text.toStdString(), m_frame});
}

bool Session::assign(const QString &name, const QString &value)
{
    return intervene(
        {Intervention::Kind::Assign, name.toStdString(), value.toStdString(), m_frame});
}

void Session::setSeed(std::optional<std::uint64_t> seed)
{
    m_seed = seed;
    m_feed.seed(seed.value_or(std::random_device()()));
}

void Session::chooseRandom(std::vector<std::string> values)
{
    branchIfInPast();
    m_feed.chooseRandom(std::move(values), false);
}

void Session::setSpeed(double speed)
{
    m_pacer.setSpeed(speed);
    if (m_debugger)
        m_pacer.synchronise(m_debugger->execution().gate().time());
}

void Session::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
    emit changed();
}

void Session::setProfiling(bool isProfiling)
{
    m_isProfiling = isProfiling;
    if (m_debugger)
        m_debugger->execution().gate().setProfiling(isProfiling);
}

void Session::setFrame(std::size_t frame)
{
    if (std::exchange(m_frame, frame) != frame)
        emit frameChanged();
}

void Session::setWatches(const QList<Watch> &watches)
{
    m_watches = watches;
    if (m_debugger)
        m_debugger->setWatchpoints(watchpointsAmong(watches));
    emit watchesChanged();
}

void Session::updateBreakpoints()
{
    if (!m_debugger)
        return;
    m_debugger->setBreakpoints(breakpointsIn(*m_compilation, m_revision));
    // A game that waits for a move has already run its rules, and must run them again to stop.
    if (m_state == State::Waiting)
        m_nextSlice.start(0);
}

std::vector<Breakpoint> Session::breakpointsIn(const Compilation &compilation,
                                               Revision revision) const
{
    std::vector<Breakpoint> breakpoints =
        m_document.breakpoints().resolve(compilation, 0, revision);
    for (FileIndex file = 1; file < compilation.sources.size() && m_findDocument; ++file) {
        if (const Document *include = m_findDocument(toQString(compilation.sources[file].path()))) {
            const std::vector<Breakpoint> more =
                include->breakpoints().resolve(compilation, file, include->edits().revision());
            breakpoints.insert(breakpoints.end(), more.begin(), more.end());
        }
    }
    return breakpoints;
}

void Session::renew()
{
    if (const std::shared_ptr<const Compilation> &latest = m_document.compilation();
        latest && latest->program && m_document.isCompiled()) {
        m_compilation = latest;
        m_revision = m_document.compiledRevision();
        m_settings = m_document.settings();
    }
    renewMachine(State::Ready);
}

void Session::renewMachine(State state)
{
    // Boards hold on to the old machine until they are shown the new one.
    const std::unique_ptr<Debugger> old = std::move(m_debugger);
    if (m_compilation)
        m_debugger = std::make_unique<Debugger>(m_compilation->program, m_feed);
    m_feed.dropQueued();
    m_lastStop = {};
    m_firstFreshOutput = 0;
    m_hasBeenRun = false;
    m_resumesAfterCommand = false;
    setSeed(m_seed);
    setProfiling(m_isProfiling);
    updateBreakpoints();
    if (m_debugger) {
        m_debugger->execution().setExecutor(startInBackground);
        m_debugger->setWatchpoints(watchpointsAmong(m_watches));
    }
    enter(state);
    emit renewed();
}

void Session::afterStarting(const std::function<void()> &request)
{
    if (isUnderWay() && (m_hasBeenRun || !isStale())) {
        m_hasBeenRun = true;
        return request();
    }
    m_request = std::make_unique<QObject>();
    m_document.whenCompiled(m_request.get(), [this, request] {
        if (!m_document.compilation()->program)
            return emit noticed(tr("The program has errors, so it cannot run."));
        if (m_state != State::Ready)
            renew();
        m_hasBeenRun = true;
        request();
    });
}

void Session::startSlices(Arrival arrival)
{
    m_arrival = arrival;
    if (m_debugger->isTravelling())
        m_feed.dropQueued();
    m_pacer.synchronise(m_debugger->execution().gate().time());
    runSlice();
}

void Session::runSlice()
{
    const Execution &execution = m_debugger->execution();
    const bool wasTravelling = m_debugger->isTravelling();
    const Step earliest = execution.earliestStep();
    const Duration due = m_pacer.due();

    m_lastStop = m_debugger->advance({.time = due, .deadline = Gate::WallClock::now() + sliceTime});
    if (m_lastStop.reason == Reason::Paused && std::exchange(m_resumesAfterCommand, false))
        m_lastStop = {Reason::Budget};
    if (m_lastStop.reason == Reason::Arrived && m_arrival == Arrival::Pause)
        m_lastStop = {Reason::Paused};
    if (m_lastStop.reason == Reason::Arrived && m_arrival == Arrival::Continue &&
        execution.lastHalt() != Halt::Waiting)
        m_lastStop = {Reason::Budget};
    if (wasTravelling)
        m_firstFreshOutput = execution.outputs().count();
    const bool isBehind = wasTravelling || execution.gate().time() < due;
    if (isBehind)
        m_pacer.synchronise(execution.gate().time());
    if (earliest == 0 && execution.earliestStep() > 0)
        emit noticed(tr("The history is full, so the start of this run has been dropped."));

    const State state = stateAfter(m_lastStop);
    if (state == State::Running)
        m_nextSlice.start(isBehind ? 0ms : sliceTime);
    enter(state);
}

Session::State Session::stateAfter(const Stop &stop) const
{
    switch (stop.reason) {
    case Reason::Budget: return State::Running;
    case Reason::Waiting: return State::Waiting;
    case Reason::Finished: return State::Finished;
    case Reason::Failed: return State::Failed;
    case Reason::Arrived:
        return m_debugger->execution().lastHalt() == Halt::Waiting ? State::Waiting : State::Paused;
    default: return State::Paused;
    }
}

void Session::enter(State state)
{
    if (state != State::Running)
        m_nextSlice.stop();
    const State old = std::exchange(m_state, state);
    m_frame = 0;
    emit changed();
    // What is shown once is no longer fresh.
    if (m_debugger)
        m_firstFreshOutput = m_debugger->execution().outputs().count();
    if (state == m_state && (state != old || state == State::Paused))
        emit stateChanged(state);
}

void Session::branchIfInPast()
{
    if (!m_debugger)
        return;
    Execution &execution = m_debugger->execution();
    if (m_debugger->isTravelling())
        m_debugger->resume(Motion::Continue);
    if (execution.steps() < execution.latestStep() || execution.hasFutureInput())
        execution.branch();
}

bool Session::intervene(const Intervention &intervention)
{
    if (!m_debugger) {
        emit noticed(tr("The program has errors, so it cannot run."));
        return false;
    }
    const Result<InterventionResult> result = m_debugger->execution().intervene(intervention);
    if (!result) {
        emit noticed(toQString(result.error()));
        return false;
    }

    if (*result == InterventionResult::NeedsRun) {
        m_resumesAfterCommand = m_state == State::Running || m_state == State::Waiting;
        m_debugger->resume(Motion::Continue);
        startSlices();
    } else if (m_state == State::Waiting) {
        startSlices();
    } else {
        const std::size_t frame = m_frame;
        enter(m_state == State::Ready ? State::Paused : m_state);
        setFrame(frame);
    }
    return true;
}

} // namespace karakuri
