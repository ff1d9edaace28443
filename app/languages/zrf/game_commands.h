#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/zrf/model/move.h"

#include <QObject>

class QAction;

namespace karakuri {
class Document;
class Session;
} // namespace karakuri

namespace karakuri::zrf {

class ComputerSeats;
class GameFiles;
class GameHistory;
class GameTable;

/// The commands of the Game menu that act on a game as a whole.
class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(Session &session, GameTable &table, GameHistory &history, QObject *parent);

    /// A null is a separator.
    const QList<QAction *> &actions() const { return m_actions; }
    ComputerSeats &computer() const { return *m_computer; }
    GameFiles &files() const { return *m_files; }

    void newGame();
    void playVariant(const QString &title);

private:
    QAction *add(const char *name, const QString &text, void (GameCommands::*command)());
    void enableActions();
    void restartWith(const Settings &settings);

    void openGame();
    void saveGame();
    void showSolution();
    void editPosition();
    void takeBack();
    void resign();
    void offerDraw();

    /// Whose resignation or offer it is.
    std::optional<Player> personActing() const;
    void give(const Move &move);
    QString folder() const;

    Session &m_session;
    Document &m_document;
    GameTable &m_table;
    GameHistory &m_history;
    GameFiles *m_files;
    ComputerSeats *m_computer;

    QList<QAction *> m_actions;
    QAction *m_save;
    QAction *m_solution;
    QAction *m_edit;
    QAction *m_takeBack;
    QAction *m_resign;
    QAction *m_draw;
};

} // namespace karakuri::zrf
