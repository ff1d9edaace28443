#include "app/languages/zrf/playtest/lab_run.h"

#include "app/common/messages.h"
#include "app/languages/zrf/game_files.h"
#include "runtimes/zrf/zrf_language.h"

#include <mutex>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

QString placedIn(const Sources &sources, const Diagnostic &diagnostic)
{
    return placed(sources[diagnostic.range.file], diagnostic);
}

} // namespace

struct LabRun::Inbox {
    std::mutex mutex;
    std::vector<std::pair<std::size_t, GameSummary>> games; ///< each with its entrant
};

LabRun::LabRun(QObject *parent) : QObject(parent)
{
    m_nextCollection.setInterval(400ms);
    connect(&m_nextCollection, &QTimer::timeout, this, &LabRun::collect);
}

void LabRun::start(Experiment experiment)
{
    m_experiment = std::move(experiment);
    m_series.clear();
    m_inbox = std::make_shared<Inbox>();
    m_nextCollection.start();
    m_job.start(
        [experiment = m_experiment, inbox = m_inbox](const BackgroundJob::Flag &cancelled) {
            return carryOut(experiment, *inbox, cancelled);
        },
        [this](const QString &problem) { end(problem); });
    emit progressed();
}

void LabRun::cancel()
{
    if (!isRunning())
        return;
    m_job.cancel();
    end({});
}

std::uint64_t LabRun::gamesPlayed() const
{
    std::uint64_t games = 0;
    for (const Series &series : m_series)
        games += series.games.size();
    return games;
}

QString LabRun::carryOut(const Experiment &experiment, Inbox &inbox,
                         const BackgroundJob::Flag &cancelled)
{
    for (std::size_t index = 0; index < experiment.entrants.size() && !cancelled; ++index) {
        const Entrant &entrant = experiment.entrants[index];
        const Result<Line, QString> start = lineOf(entrant, {}, cancelled);
        if (!start)
            return start.error();
        const auto deliver = [&](GameSummary game) {
            const std::lock_guard lock(inbox.mutex);
            inbox.games.emplace_back(index, std::move(game));
        };
        const std::string title =
            entrant.title.empty() ? seriesTitle(start->game.rules()) : entrant.title;
        if (const std::optional<Diagnostic> fault =
                playMatch(start->game, title, experiment.plan, deliver, &cancelled))
            return placedIn(start->game.rules().sources, *fault);
    }
    return {};
}

void LabRun::collect()
{
    std::unique_lock lock(m_inbox->mutex);
    auto games = std::exchange(m_inbox->games, {});
    lock.unlock();
    for (auto &[entrant, game] : games) {
        if (entrant == m_series.size())
            m_series.push_back({game.series});
        m_series[entrant].games.push_back(std::move(game));
    }
    if (!games.empty())
        emit progressed();
}

void LabRun::end(const QString &problem)
{
    m_nextCollection.stop();
    collect();
    emit ended(problem);
}

Result<Line, QString> lineOf(const Entrant &entrant, const std::vector<std::string> &moves,
                             const std::atomic<bool> &cancelled)
{
    CompileRequest request = entrant.request;
    request.cancelled = &cancelled;
    Compilation compilation = language().compile(request);
    const std::shared_ptr<const Rules> rules = rulesOf(compilation);
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (!rules && diagnostic.severity == Severity::Error)
            return placedIn(compilation.sources, diagnostic);
    }
    if (!rules || !rules->engine.empty())
        return LabRun::tr("These rules cannot be played.");

    Game game(rules, startOf(compilation), {.cancelled = &cancelled});
    for (const std::string &notation : moves) {
        const Result<Move> move = game.findMove(notation);
        if (!move)
            return toQString(move.error());
        game.play(*move, {.cancelled = &cancelled});
    }
    return Line{game, request.settings,
                std::make_shared<const Compilation>(std::move(compilation))};
}

} // namespace karakuri::zrf
