#include "app/languages/zrf/lab/lab_run.h"

#include "app/common/messages.h"
#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lines/loading.h"

namespace karakuri::zrf {

using namespace std::chrono_literals;

/// One of these at a time.
struct LabNews {
    std::optional<LearningProgress> learning;
    std::optional<std::uint64_t> experience; ///< as a candidate's games begin
    std::optional<GameSummary> game;
    std::size_t candidate = 0; ///< of the game
};

namespace {

/// The same on any computer, since the weights depend on it.
constexpr unsigned labLearningThreads = 4;

/// Counted and not timed, so that it repeats. A game costs more the more cells and choices it has.
LearningPlan planForLab(const RulesAnalysis &analysis)
{
    constexpr double work = 320'000;
    const double choices = analysis.branching + (analysis.hasShoppingTurns ? 50 : 0);
    const double games = work / (choices * static_cast<double>(analysis.cellCount));
    return {.games = static_cast<std::uint64_t>(std::clamp(games, 16.0, 1'000.0)),
            .threads = labLearningThreads};
}

class Experimenter {
public:
    Experimenter(const Experiment &experiment, const BackgroundJob::Flag &cancelled,
                 std::function<void(LabNews)> report)
        : m_experiment(experiment), m_cancelled(cancelled), m_report(std::move(report))
    {}

    Message carryOut()
    {
        for (std::size_t index = 0; index < m_experiment.candidates.size() && !m_cancelled;
             ++index) {
            if (Message problem = play(index); !problem.isEmpty())
                return problem;
        }
        return m_learningFault;
    }

private:
    Message play(std::size_t index)
    {
        auto [title, request] = m_experiment.candidates[index];
        request.cancelled = &m_cancelled;
        const Result<LineOfPlay> start = loadLine(request);
        if (!start)
            return start.error();
        const Rules &rules = start->game.rules();
        if (!rules.engine.empty())
            return Message::tr("These rules cannot be played.");
        MatchPlan plan = m_experiment.plan;
        if (plan.usesEvaluation()) {
            plan.evaluation = evaluationFor(start->game.sharedRules());
            m_report({.experience = plan.evaluation->weights().games});
        }
        const auto deliver = [&](GameSummary game) {
            m_report({.game = std::move(game), .candidate = index});
        };
        const std::optional<MatchFault> fault = playMatch(
            start->game, title.empty() ? seriesTitle(rules) : title, plan, deliver, &m_cancelled);
        if (!fault)
            return {};
        return fault->inRules ? placed(rules.sources[fault->inRules->range.file], *fault->inRules)
                              : fault->message;
    }

    std::shared_ptr<const Evaluation> evaluationFor(const std::shared_ptr<const Rules> &rules)
    {
        const WeightsCache &cache = m_experiment.cache;
        // Read once, or each value of a sweep would start from more learning than the one before.
        if (!m_borrowed)
            m_borrowed = cache.read(*rules, WeightsCache::Shelf::Latest).value_or(Weights{});
        const std::optional<Weights> own = cache.read(*rules, WeightsCache::Shelf::Own);
        auto evaluation =
            std::make_shared<const Evaluation>(rules, own.value_or(*m_borrowed), &m_cancelled);
        if (own || !m_experiment.learnsFirst || m_cancelled)
            return evaluation;
        const Game setUp(rules, {}, {.cancelled = &m_cancelled});
        if (whyNotLearn(setUp, evaluation->analysis()))
            return evaluation;

        const Learnt learnt =
            learn(setUp, evaluation, planForLab(evaluation->analysis()), &m_cancelled,
                  [this](const LearningProgress &progress) { m_report({.learning = progress}); });
        if (const std::optional<Diagnostic> &fault = learnt.fault)
            m_learningFault =
                describeFaultInLearning(placed(rules->sources[fault->range.file], *fault));
        // Old weights that won their trial are kept too, so that it is not held again. If the cache
        // cannot be written, the next run learns the same afresh.
        if (!m_cancelled)
            cache.keep(*rules, learnt.evaluation->weights());
        return learnt.evaluation;
    }

    const Experiment &m_experiment;
    const BackgroundJob::Flag &m_cancelled;
    std::function<void(LabNews)> m_report;
    std::optional<Weights> m_borrowed;
    Message m_learningFault;
};

} // namespace

void LabRun::start(Experiment experiment)
{
    m_experiment = std::move(experiment);
    m_series.clear();
    m_experience.clear();
    m_job.startReporting<LabNews>(
        400ms,
        [experiment = m_experiment](const BackgroundJob::Flag &cancelled, const auto &report) {
            return Experimenter(experiment, cancelled, report).carryOut();
        },
        [this](const std::vector<LabNews> &batch) {
            for (const LabNews &news : batch)
                take(news);
            emit progressed();
        },
        [this](const Message &problem) { emit ended(toQString(problem)); });
    emit progressed();
}

void LabRun::take(const LabNews &news)
{
    if (std::exchange(m_learning, news.learning) && !news.learning)
        emit learnt();
    if (news.experience)
        m_experience.push_back(*news.experience);
    if (!news.game)
        return;
    if (news.candidate == m_series.size())
        m_series.push_back({news.game->series});
    m_series[news.candidate].games.push_back(*news.game);
}

void LabRun::cancel()
{
    if (!isRunning())
        return;
    m_job.flush();
    m_job.cancel();
    m_learning.reset();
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
