#pragma once

#include "app/common/background_job.h"
#include "runtimes/core/compilation.h"
#include "runtimes/zrf/play/carry_over.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameHistory;
class GameTable;

/// Plays the game again whenever its rules have been edited. If they now forbid one of its moves,
/// the old rules stay in play, and this shows itself to say why and to offer ways to go on.
class LiveRules : public QFrame {
    Q_OBJECT

public:
    LiveRules(Session &session, GameTable &table, GameHistory &history);

signals:
    void noticed(const QString &text);

private:
    bool hasNewRules() const;
    void review();
    void explain(const Game &old, CarryOver result);
    void goOnFromPresent();
    void goOn(const Game &game, const Settings &settings);

    Session &m_session;
    GameTable &m_table;
    GameHistory &m_history;
    std::optional<CarryOver> m_result;
    std::shared_ptr<const Compilation> m_compilation; ///< that the result is for
    bool m_resumesAfterReplay = false;
    BackgroundJob m_replay;

    QLabel *m_text;
    QPushButton *m_showRule;
    QPushButton *m_fromBefore;
    QPushButton *m_fromPresent;
};

} // namespace karakuri::zrf
