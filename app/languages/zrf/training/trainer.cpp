#include "app/languages/zrf/training/trainer.h"

#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lines/loading.h"

namespace karakuri::zrf {

using namespace std::chrono_literals;

void Trainer::setRules(std::shared_ptr<const Rules> rules)
{
    if (rules == m_rules)
        return;
    if (m_rules)
        m_cache.carryOver(*m_rules, *rules);
    m_rules = std::move(rules);
    m_loading.cancel();
    m_prepared.reset();
    m_outcome = {};
    emit evaluationChanged();
}

void Trainer::prepare()
{
    if (m_rules && !m_prepared && !m_loading.isRunning())
        load();
}

void Trainer::reload()
{
    if (m_prepared || m_loading.isRunning())
        load();
}

std::shared_ptr<const Evaluation> Trainer::evaluation() const
{
    return m_prepared ? m_prepared->evaluation : nullptr;
}

std::optional<Message> Trainer::whyNotLearn() const
{
    return m_prepared ? zrf::whyNotLearn(m_prepared->start, m_prepared->evaluation->analysis())
                      : std::nullopt;
}

void Trainer::learn(const LearningPlan &plan)
{
    if (!m_prepared || whyNotLearn())
        return;
    m_progress = {};
    m_outcome = {};
    m_learning.startReporting<LearningProgress>(
        200ms,
        [prepared = *m_prepared, plan](const BackgroundJob::Flag &cancelled, const auto &report) {
            return zrf::learn(prepared.start, prepared.evaluation, plan, &cancelled, report);
        },
        [this](const std::vector<LearningProgress> &reports) {
            m_progress = reports.back();
            emit changed();
        },
        [this](const Learnt &learnt) { finishLearning(learnt); });
    emit changed();
}

void Trainer::cancel()
{
    if (!isLearning())
        return;
    m_learning.cancel();
    m_outcome = Message::tr("Learning was cancelled, and has changed nothing.");
    emit changed();
}

void Trainer::forget()
{
    if (!m_rules)
        return;
    m_learning.cancel();
    m_cache.forget(*m_rules);
    m_outcome = {};
    reload();
    emit changed();
}

/// The cache is keyed by the rules alone, so they are learnt from their own set-up.
void Trainer::load()
{
    std::optional<Weights> weights = m_cache.read(*m_rules, WeightsCache::Shelf::Own);
    const bool isOwn = weights.has_value();
    if (!isOwn)
        weights = m_cache.read(*m_rules, WeightsCache::Shelf::Latest);
    m_loading.start(
        [rules = m_rules, known = m_prepared,
         weights = weights.value_or(Weights{})](const BackgroundJob::Flag &cancelled) {
            if (known) {
                return Prepared{known->start, std::make_shared<const Evaluation>(
                                                  known->evaluation->withWeights(weights))};
            }
            return Prepared{Game(rules, {}, {.cancelled = &cancelled}),
                            std::make_shared<const Evaluation>(rules, weights, &cancelled)};
        },
        [this, isOwn](Prepared prepared) {
            m_isBorrowing = !isOwn && prepared.evaluation->weights().games > 0;
            m_prepared = std::move(prepared);
            emit evaluationChanged();
        });
}

void Trainer::finishLearning(const Learnt &learnt)
{
    m_outcome = describeTrial(learnt);
    if (learnt.isAdopted) {
        const Evaluation &evaluation = *learnt.evaluation;
        if (const auto fault = m_cache.keep(evaluation.rules(), evaluation.weights()))
            m_outcome = Message::tr("%1 They cannot be saved: %2").arg(m_outcome).arg(*fault);
        // They serve this game even if they could not be saved.
        if (m_prepared && &evaluation.rules() == m_rules.get()) {
            m_loading.cancel();
            m_prepared->evaluation = learnt.evaluation;
            m_isBorrowing = false;
            emit evaluationChanged();
        } else {
            m_cache.carryOver(evaluation.rules(), *m_rules);
            reload();
        }
    }
    if (const std::optional<Diagnostic> &fault = learnt.fault) {
        const SourceFile &file = learnt.evaluation->rules().sources[fault->range.file];
        m_outcome =
            Message::tr("%1 %2").arg(m_outcome).arg(describeFaultInLearning(placed(file, *fault)));
    }
    emit changed();
}

} // namespace karakuri::zrf
