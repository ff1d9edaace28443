#include "runtimes/zrf/lab/questions/experimenter.h"

#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lab/questions/likeness.h"
#include "runtimes/zrf/lines/loading.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// The same on any computer, since the weights depend on it.
constexpr unsigned lessonThreads = 4;
constexpr std::size_t roundsBetweenLooks = 10;

/// Only the first grid, if there is one, since others tend to hold scores and hidden state.
std::vector<BoardSquare> squaresOf(const Board &board)
{
    std::vector<BoardSquare> squares;
    for (const CellInfo &cell : board.cells) {
        const bool isDrawn = cell.isReal() && (board.grids.empty() || cell.grid == 0);
        squares.push_back(isDrawn ? BoardSquare{cell.name, cell.rectangle} : BoardSquare());
    }
    return squares;
}

SeriesSetup setupOf(const StudyArm &arm)
{
    const auto &[title, start, plan, period] = arm.fixture;
    const std::string &path = start.rules().sources.front().path();
    return {.id = idOf(arm.fixture),
            .file = path.substr(path.find_last_of("/\\") + 1),
            .rules = seriesTitle(start.rules()),
            .hasOwnStart = start.customStart().has_value(),
            .nodes = plan.evaluation ? plan.budget.nodes.value_or(0) : 0,
            .maxPlies = plan.maxPlies,
            .learntGames = plan.evaluation ? plan.evaluation->weights().games : 0,
            .board = squaresOf(start.rules().board)};
}

Message placedIn(const Rules &rules, const Diagnostic &fault)
{
    return placed(rules.sources[fault.range.file], fault);
}

Message blaming(const std::string &title, const Message &problem)
{
    return title.empty() ? problem : Message::tr("%1: %2").arg(title).arg(problem);
}

} // namespace

Experimenter::Experimenter(const Study &study, const StudyNotebook &notebook, Reporter report,
                           const std::atomic<bool> &cancelled)
    : m_study(study), m_notebook(notebook), m_report(std::move(report)),
      m_cancelled(cancelled), m_outline{.question = study.question}, m_lessons(notebook.lessons)
{}

StudyArm Experimenter::load(const Candidate &candidate, std::size_t origin,
                            const Weights &weights) const
{
    CompileRequest request = candidate.request;
    request.cancelled = &m_cancelled;
    const Result<LineOfPlay> line = loadLine(request);
    haltIfCancelled();
    if (!line)
        throw StudyHalted{blaming(candidate.title, line.error())};
    const Rules &rules = line->game.rules();
    if (!rules.engine.empty())
        throw StudyHalted{Message::tr("These rules cannot be played.")};

    MatchPlan plan = m_study.plan;
    plan.mapsBoard = true;
    if (plan.usesEvaluation())
        plan.evaluation = evaluationOf(line->game.sharedRules(), weights);
    return {{candidate.title.empty() ? seriesTitle(rules) : candidate.title, line->game, plan},
            {origin, request.settings}};
}

std::shared_ptr<const Evaluation> Experimenter::evaluationOf(std::shared_ptr<const Rules> rules,
                                                             const Weights &weights) const
{
    auto evaluation = std::make_shared<const Evaluation>(std::move(rules), weights, &m_cancelled);
    haltIfCancelled();
    return evaluation;
}

Game Experimenter::gameFrom(std::shared_ptr<const Rules> rules,
                            std::optional<Position> position) const
{
    Game game(std::move(rules), std::move(position), {.cancelled = &m_cancelled});
    haltIfCancelled();
    return game;
}

bool Experimenter::hasToLearn(const StudyArm &arm) const
{
    return lessonGamesFor(arm) > 0 && !m_lessons.contains(lessonIdOf(arm));
}

void Experimenter::learn(StudyArm &arm)
{
    if (lessonGamesFor(arm) == 0)
        return;
    std::shared_ptr<const Evaluation> &evaluation = arm.fixture.plan.evaluation;
    const std::string id = lessonIdOf(arm);
    if (!m_lessons.contains(id)) {
        const Game &start = arm.fixture.start;
        const Learnt learnt =
            zrf::learn(gameFrom(start.sharedRules(), {}), evaluation,
                       {.games = lessonGamesFor(arm), .threads = lessonThreads}, &m_cancelled,
                       [this](const LearningProgress &progress) { m_report(progress); });
        haltIfCancelled();
        if (learnt.fault)
            m_learningFault = describeFaultInLearning(placedIn(start.rules(), *learnt.fault));
        m_lessons[id] = learnt.evaluation->weights();
        m_report(Lesson{id, m_lessons[id]});
    }
    evaluation = std::make_shared<const Evaluation>(evaluation->withWeights(m_lessons[id]));
}

void Experimenter::enter(const std::vector<StudyArm> &arms)
{
    for (const StudyArm &arm : arms) {
        m_outline.series.push_back({.title = arm.fixture.title, .setup = setupOf(arm)});
        m_outline.origins.push_back(arm.origin);
    }
    publish();
}

std::vector<Series>
Experimenter::play(const std::vector<StudyArm> &arms,
                   const std::function<bool(const std::vector<Series> &)> &areEnough) const
{
    std::vector<Fixture> fixtures;
    std::vector<Series> series;
    for (const StudyArm &arm : arms) {
        fixtures.push_back(arm.fixture);
        series.push_back({.title = arm.fixture.title, .setup = {.id = idOf(arm.fixture)}});
    }
    const auto recall = [&](std::size_t fixture, std::uint64_t seed) {
        const auto known = m_notebook.games.find({series[fixture].setup.id, seed});
        return known == m_notebook.games.end() ? nullptr : &known->second;
    };
    // One game that meets the edit is proof that the rules differ, so no later one is checked.
    bool mayBeEqual = m_study.question == LabQuestion::Effect;
    const auto deliver = [&](std::size_t fixture, GameSummary game) {
        if (mayBeEqual) {
            mayBeEqual = goAlike(fixtures[0].start, fixtures[1].start, game.moves, m_cancelled);
            if (m_cancelled)
                return false;
        }
        game.fitsBothRules = mayBeEqual;
        game.seriesId = series[fixture].setup.id;
        m_report(StudyGame{game, !m_outline.isRough && !recall(fixture, game.seed)});
        // No question needs these to know when to stop.
        game.places.clear();
        game.tracks.clear();
        std::vector<GameSummary> &games = series[fixture].games;
        games.push_back(std::move(game));
        const bool isTimeToLook =
            fixture + 1 == series.size() && games.size() % roundsBetweenLooks == 0;
        return !(areEnough && isTimeToLook && areEnough(series));
    };
    const std::optional<MatchFault> fault = playInTurn(fixtures, {deliver, recall, &m_cancelled});
    haltIfCancelled();
    if (!fault)
        return series;
    const Fixture &culprit = fixtures[fault->fixture];
    throw StudyHalted{blaming(culprit.title, fault->inRules
                                                 ? placedIn(culprit.start.rules(), *fault->inRules)
                                                 : fault->message)};
}

/// Counted and not timed, so that it repeats. A game costs more the more cells and choices it has.
std::uint64_t Experimenter::lessonGamesFor(const StudyArm &arm) const
{
    const std::shared_ptr<const Evaluation> &evaluation = arm.fixture.plan.evaluation;
    if (!evaluation || whyNotLearn(arm.fixture.start, evaluation->analysis()))
        return 0;
    constexpr double work = 320'000;
    const RulesAnalysis &analysis = evaluation->analysis();
    const double choices = analysis.branching + (analysis.hasShoppingTurns ? 50 : 0);
    const double games = work / (choices * static_cast<double>(analysis.cellCount));
    return m_study.lessonGames.value_or(
        static_cast<std::uint64_t>(std::clamp(games, 16.0, 1'000.0)));
}

/// A lesson is a kind of match, which has no use for the study's effort or limit of plies.
std::string Experimenter::lessonIdOf(const StudyArm &arm) const
{
    return idOf({std::to_string(lessonGamesFor(arm)),
                 arm.fixture.start,
                 {.evaluation = arm.fixture.plan.evaluation}});
}

void Experimenter::haltIfCancelled() const
{
    if (m_cancelled)
        throw StudyHalted{};
}

} // namespace karakuri::zrf
