#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/game_lines.h"
#include "runtimes/core/language/compilation.h"
#include "runtimes/zrf/lab/match.h"

#include <QObject>
#include <QTimer>

namespace karakuri::zrf {

/// One set of rules to try.
struct Entrant {
    std::string title; ///< if empty, the rules give it
    CompileRequest request;
};

struct Experiment {
    std::vector<Entrant> entrants;
    MatchPlan plan;
};

/// Carries out an experiment in the background, and gathers its games as they come.
class LabRun : public QObject {
    Q_OBJECT

public:
    explicit LabRun(QObject *parent);

    void start(Experiment experiment);
    /// Keeps the games that have been finished.
    void cancel();

    bool isRunning() const { return m_job.isRunning(); }
    const Experiment &experiment() const { return m_experiment; }
    /// In the order of the entrants, for those that have a game yet.
    const std::vector<Series> &series() const { return m_series; }
    std::uint64_t gamesPlayed() const;

signals:
    void progressed();
    /// The problem is empty unless the rules had an error or failed.
    void ended(const QString &problem);

private:
    struct Inbox;

    static QString carryOut(const Experiment &experiment, Inbox &inbox,
                            const BackgroundJob::Flag &cancelled);
    void collect();
    void end(const QString &problem);

    Experiment m_experiment;
    std::vector<Series> m_series;
    std::shared_ptr<Inbox> m_inbox;
    QTimer m_nextCollection;
    BackgroundJob m_job;
};

/// Compiles the entrant's rules, and plays the moves again. On failure it says where and why.
Result<Line, QString> lineOf(const Entrant &entrant, const std::vector<std::string> &moves,
                             const std::atomic<bool> &cancelled);

} // namespace karakuri::zrf
