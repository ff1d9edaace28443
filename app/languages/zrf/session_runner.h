#pragma once

#include "app/documents/edit_log.h"
#include "app/languages/zrf/controller/game_runner.h"

#include <QHash>
#include <QObject>

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameController;

/// Runs a controller's game in the window's session, and so under its debugger.
class SessionRunner : public QObject, public GameRunner {
public:
    explicit SessionRunner(Session &session);

    void reportTo(GameController &controller);

    void start() override;
    void give(const std::string &notation) override;
    void seek(std::size_t place) override;
    void replay(const LineOfPlay &line, std::size_t place, Arrival arrival) override;

private:
    Session &m_session;
    /// For the hash of each text that has been compiled. Breakpoints in a line's rules are found by
    /// undoing the edits since then.
    QHash<std::size_t, Revision> m_revisions;
};

} // namespace karakuri::zrf
