#pragma once

#include "app/common/background_job.h"
#include "runtimes/zrf/ai/computer_player.h"

#include <QObject>
#include <QTimer>

namespace karakuri::zrf {

/// A thought in words, as far as it has got.
struct Musing {
    Player player = 0;
    std::string move; ///< its notation
    int depth = 0;
    std::uint64_t nodes = 0;
    Message score;
    std::vector<std::string> line;
};

/// Thinks about one position at a time, on another thread, having first studied the rules.
class Thinker : public QObject {
    Q_OBJECT

public:
    explicit Thinker(QObject *parent);

    /// For the player who is to move, who must have a move. It drops any earlier question.
    void ponder(const Game &game, const Budget &budget);
    /// Decides at once, by what it has found so far.
    void hurry();
    void cancel();

    bool isBusy() const { return m_question.has_value(); }
    /// Null until it has pondered a position of these rules.
    const RulesAnalysis *appraisalOf(const Rules &rules) const;

signals:
    void busyChanged();
    void mused(const karakuri::zrf::Musing &musing);
    void decided(const karakuri::zrf::Musing &musing);

private:
    struct Question {
        Game game;
        Budget budget;
        Situation situation;
        std::uint64_t seed = 0;
    };
    struct Notepad;

    void study(const std::shared_ptr<const Rules> &rules);
    void search();
    void glance();
    void decide(const SearchResult &thought);
    Musing inWords(const SearchResult &thought) const;

    std::optional<Question> m_question;
    std::shared_ptr<const Rules> m_studied;
    std::shared_ptr<const RulesAnalysis> m_appraisal;
    std::shared_ptr<Notepad> m_notepad;
    QTimer m_nextGlance;
    BackgroundJob m_study;
    BackgroundJob m_search;
};

} // namespace karakuri::zrf
