#pragma once

#include "app/common/background_job.h"
#include "runtimes/core/language/compilation.h"
#include "runtimes/zrf/lab/match.h"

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
};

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

signals:
    void progressed();
    /// The problem is empty unless the rules had an error or failed.
    void ended(const QString &problem);

private:
    Experiment m_experiment;
    std::vector<Series> m_series;
    BackgroundJob m_job;
};

} // namespace karakuri::zrf
