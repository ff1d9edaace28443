#include "app/languages/zrf/lab/lab_run.h"

#include "app/common/messages.h"
#include "runtimes/zrf/lines/loading.h"

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

struct PlayedGame {
    std::size_t candidate = 0;
    GameSummary summary;
};

Message carryOut(const Experiment &experiment, const BackgroundJob::Flag &cancelled,
                 const std::function<void(PlayedGame)> &report)
{
    for (std::size_t index = 0; index < experiment.candidates.size() && !cancelled; ++index) {
        auto [title, request] = experiment.candidates[index];
        request.cancelled = &cancelled;
        const Result<LineOfPlay> start = loadLine(request);
        if (!start)
            return start.error();
        const Rules &rules = start->game.rules();
        if (!rules.engine.empty())
            return Message::tr("These rules cannot be played.");
        const auto deliver = [&](GameSummary game) { report({index, std::move(game)}); };
        if (const std::optional<MatchFault> fault =
                playMatch(start->game, title.empty() ? seriesTitle(rules) : title, experiment.plan,
                          deliver, &cancelled))
            return fault->inRules
                       ? placed(rules.sources[fault->inRules->range.file], *fault->inRules)
                       : fault->message;
    }
    return {};
}

} // namespace

void LabRun::start(Experiment experiment)
{
    m_experiment = std::move(experiment);
    m_series.clear();
    m_job.startReporting<PlayedGame>(
        400ms,
        [experiment = m_experiment](const BackgroundJob::Flag &cancelled, const auto &report) {
            return carryOut(experiment, cancelled, report);
        },
        [this](const std::vector<PlayedGame> &games) {
            for (const auto &[candidate, game] : games) {
                if (candidate == m_series.size())
                    m_series.push_back({game.series});
                m_series[candidate].games.push_back(game);
            }
            emit progressed();
        },
        [this](const Message &problem) { emit ended(toQString(problem)); });
    emit progressed();
}

void LabRun::cancel()
{
    if (!isRunning())
        return;
    m_job.flush();
    m_job.cancel();
    emit ended({});
}

std::uint64_t LabRun::gamesPlayed() const
{
    std::uint64_t games = 0;
    for (const Series &series : m_series)
        games += series.games.size();
    return games;
}

} // namespace karakuri::zrf
