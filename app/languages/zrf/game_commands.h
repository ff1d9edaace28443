#pragma once

#include "app/common/background_job.h"
#include "runtimes/core/language/compilation.h"

#include <QObject>

class QAction;

namespace karakuri {
class Document;
class Session;
} // namespace karakuri

namespace karakuri::zrf {

class GameController;
class GameTable;

/// The commands of the Game menu that act on a game as a whole, with their dialogs.
class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(Session &session, GameController &controller, GameTable &table, QObject *parent);

    const QList<QAction *> &actions() const { return m_actions; }

    void newGame();
    void playVariant(const QString &title);
    /// Takes a .moves or .zsg file, and reads it in the background.
    void open(const QString &path);

private:
    void enableActions();
    void restartWith(const Settings &settings);

    void openGame();
    void saveGame();
    void showSolution();
    void editPosition();
    void resign();
    void offerDraw();
    QString folder() const;

    Session &m_session;
    Document &m_document;
    GameController &m_controller;
    GameTable &m_table;
    BackgroundJob m_opening;

    QList<QAction *> m_actions;
    QAction *m_save;
    QAction *m_solution;
    QAction *m_edit;
    QAction *m_takeBack;
    QAction *m_resign;
    QAction *m_draw;
};

} // namespace karakuri::zrf
