#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/training/weights_cache.h"
#include "runtimes/core/language/compilation.h"
#include "runtimes/zrf/lab/match.h"
#include "runtimes/zrf/learning/learning.h"

#include <QObject>

namespace karakuri::zrf {

/// One set of rules to try.
struct Candidate {
    std::string title; ///< if empty, the rules give it
    CompileRequest request;
};

struct Experiment {
    std::vector<Candidate> candidates;
    MatchPlan plan;
    bool learnsFirst = true; ///< under each set of rules that has no weights of its own
    WeightsCache cache;
};

struct LabNews;

/// Carries out an experiment in the background, and gathers its games as they come.
class LabRun : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(Experiment experiment);
    /// Keeps the games that have been finished.
    void cancel();

    bool isRunning() const { return m_job.isRunning(); }
    const Experiment &experiment() const { return m_experiment; }
    /// In the order of the candidates, for those that have a game yet.
    const std::vector<Series> &series() const { return m_series; }
    std::uint64_t gamesPlayed() const;
    /// Nothing, unless it is learning now.
    const std::optional<LearningProgress> &learning() const { return m_learning; }
    /// For each candidate that the computer has begun to play: the games behind its weights.
    const std::vector<std::uint64_t> &experience() const { return m_experience; }

signals:
    void progressed();
    /// There may be new weights in the cache.
    void learnt();
    /// The problem is empty unless the rules had an error or failed.
    void ended(const QString &problem);

private:
    void take(const LabNews &news);

    Experiment m_experiment;
    std::vector<Series> m_series;
    std::optional<LearningProgress> m_learning;
    std::vector<std::uint64_t> m_experience;
    BackgroundJob m_job;
};

} // namespace karakuri::zrf
