#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/training/weights_cache.h"
#include "runtimes/zrf/learning/learning.h"

#include <QObject>

namespace karakuri::zrf {

/// Holds the evaluation by which a tab's computer plays, and improves it in the background.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// Those on the board. Learning that is under way goes on by its own rules, and these borrow
    /// what comes of it.
    void setRules(std::shared_ptr<const Rules> rules);
    /// Analyses the rules, unless that has been begun. Nothing does so until it is wanted.
    void prepare();
    /// For when another has written to the cache.
    void reload();

    /// Null until the present rules are prepared.
    std::shared_ptr<const Evaluation> evaluation() const;
    /// Whether its weights were learnt under other rules.
    bool isBorrowing() const { return m_isBorrowing; }
    /// Nothing while the rules are not prepared.
    std::optional<Message> whyNotLearn() const;

    /// Does nothing unless the rules are prepared and can be learnt.
    void learn(const LearningPlan &plan);
    void cancel();
    /// Drops the weights of these rules, and those that they would borrow.
    void forget();

    bool isLearning() const { return m_learning.isRunning(); }
    const LearningProgress &progress() const { return m_progress; }
    /// How the last learning ended, until the rules change.
    const Message &outcome() const { return m_outcome; }

signals:
    void evaluationChanged();
    /// Anything else that can be asked of it.
    void changed();

private:
    struct Prepared {
        Game start;
        std::shared_ptr<const Evaluation> evaluation;
    };

    void load();
    void finishLearning(const Learnt &learnt);

    WeightsCache m_cache;
    std::shared_ptr<const Rules> m_rules;
    std::optional<Prepared> m_prepared;
    bool m_isBorrowing = false;
    LearningProgress m_progress;
    Message m_outcome;
    BackgroundJob m_loading;
    BackgroundJob m_learning;
};

} // namespace karakuri::zrf
