#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/playtest/rule_trial.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameTable;

/// Shows itself while the text differs from the rules in play, and says what the edits would do to
/// the game. No pause in the typing tells a finished edit from half of one, so the game goes over
/// to them only when the author settles on them: by saving, or by asking.
class LiveRules : public QFrame {
    Q_OBJECT

public:
    LiveRules(Session &session, GameTable &table, GameHistory &history);

    /// Takes the game over to the present text, unless that forbids one of its moves.
    void settle() { ask(Request::WholeLine); }

signals:
    void noticed(const QString &text);

private:
    enum class Request { None, WholeLine, FromBefore, FromPosition };

    void ask(Request request);
    bool isEdited() const;
    void review();
    void startTrial();
    const Standing *standingLeftUnder(const Sources &sources) const;
    void adopt(Standing standing);
    void explain(const RuleTrial &trial, bool wasAsked);
    void say(const QString &headline, const QStringList &details, const QList<QWidget *> &buttons);

    Session &m_session;
    GameTable &m_table;
    GameHistory &m_history;
    Request m_request = Request::None; ///< for the present text only
    std::optional<RuleTrial> m_trial;
    BackgroundJob m_job;

    /// The game as it stood under each of the rules that it has left since its last move, so that
    /// going back to any of them loses nothing.
    std::vector<Standing> m_left;
    std::size_t m_edition = 0; ///< of the lines, after the latest change of rules

    QLabel *m_text;
    QPushButton *m_replay;
    QPushButton *m_showRule;
    QPushButton *m_fromBefore;
    QPushButton *m_fromPresent;
};

} // namespace karakuri::zrf
