#include "app/languages/zrf/game_commands.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/paths.h"
#include "app/languages/zrf/dialogs.h"
#include "app/languages/zrf/game_files.h"
#include "app/languages/zrf/game_history.h"
#include "app/languages/zrf/playtest/computer_seats.h"
#include "app/languages/zrf/position_editor.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/view_options.h"
#include "runtimes/zrf/formats/position_text.h"

#include <QAction>

#include <algorithm>

namespace karakuri::zrf {

GameCommands::GameCommands(Session &session, GameTable &table, GameHistory &history,
                           QObject *parent)
    : QObject(parent), m_session(session), m_document(session.document()), m_table(table),
      m_history(history), m_files(new GameFiles(m_document, this)),
      m_computer(new ComputerSeats(session, table, this))
{
    add("newGame", tr("&New Game"), &GameCommands::newGame)
        ->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    add("openGame", tr("&Open Game…"), &GameCommands::openGame);
    m_save = add("saveGame", tr("&Save Game…"), &GameCommands::saveGame);
    m_solution = add("showSolution", tr("Open the So&lution"), &GameCommands::showSolution);
    m_edit = add("editPosition", tr("&Edit Position…"), &GameCommands::editPosition);
    m_actions << nullptr;
    m_takeBack = add("takeBackMove", tr("Take Bac&k Move"), &GameCommands::takeBack);
    m_draw = add("offerDraw", tr("Offer a &Draw"), &GameCommands::offerDraw);
    m_resign = add("resign", tr("&Resign"), &GameCommands::resign);

    connect(&history, &GameHistory::changed, this, &GameCommands::enableActions);
    connect(m_files, &GameFiles::opened, this, [this](const Line &line) {
        m_table.seating().cover();
        m_history.open(line);
    });
    connect(m_files, &GameFiles::failed, this,
            [this](const QString &reason) { warn(&m_table, reason); });
    enableActions();
}

void GameCommands::newGame()
{
    restartWith(withUsualStart(m_document.settings()));
}

void GameCommands::playVariant(const QString &title)
{
    Settings settings = withUsualStart(m_document.settings());
    settings[setting::variant] = title.toStdString();
    restartWith(settings);
}

QAction *GameCommands::add(const char *name, const QString &text, void (GameCommands::*command)())
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, command);
    m_actions << action;
    return action;
}

void GameCommands::enableActions()
{
    const Game *game = m_table.seating().isCovered() ? nullptr : m_table.game();
    const bool canAct = game && !game->legalMoves().empty() && personActing();
    m_save->setEnabled(m_history.lines().current() != nullptr);
    m_solution->setVisible(game && !game->rules().solution.empty());
    m_edit->setEnabled(game != nullptr);
    m_takeBack->setEnabled(game && game->plyCount() > 0);
    m_resign->setEnabled(canAct);
    m_draw->setEnabled(canAct && seatedPlayers(game->rules()).size() > 1);
}

void GameCommands::restartWith(const Settings &settings)
{
    m_session.stop();
    m_document.setSettings(settings);
    m_session.run();
    m_table.setFocus();
}

void GameCommands::openGame()
{
    chooseFile(&m_table, QFileDialog::AcceptOpen, tr("Open Game"),
               {tr("Saved games (*.moves *.zsg)"), tr("All files (*)")}, folder(),
               [this](const QString &path) { m_files->open(path); });
}

void GameCommands::saveGame()
{
    chooseFile(&m_table, QFileDialog::AcceptSave, tr("Save Game"),
               {tr("Karakuri games (*.moves)"), tr("Zillions games (*.zsg)")}, folder(),
               [this, game = m_history.lines().current()->game](const QString &path) {
                   m_files->save(game, path);
               });
}

void GameCommands::showSolution()
{
    const QString name = toQString(m_table.game()->rules().solution);
    const QString path = findRelativeFile(m_document.path(), name);
    if (path.isEmpty())
        warn(&m_table, tr("The solution, %1, is not beside the rules.").arg(name));
    else
        m_files->open(path);
}

void GameCommands::editPosition()
{
    auto *editor =
        new PositionEditor(m_table.art(), m_table.game()->view(m_table.seating().viewer()).position,
                           m_table.viewOptions().geometryOptions(), &m_table);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &QDialog::accepted, this, [this, editor, art = m_table.art()] {
        Settings settings = m_document.settings();
        settings[setting::position] = writePosition(art->rules(), editor->position());
        restartWith(settings);
    });
    editor->open();
}

/// The computer's replies and the dice go too, back to a move that a person made.
void GameCommands::takeBack()
{
    const Game &game = *m_table.game();
    const std::vector<Player> people = m_table.seating().people();
    std::size_t ply = game.plyCount() - 1;
    while (ply > 0 && !people.empty() &&
           std::find(people.begin(), people.end(), game.ply(ply).chooser) == people.end()) {
        --ply;
    }
    m_session.seek(ply);
}

void GameCommands::resign()
{
    const Player player = *personActing();
    confirm(&m_table, tr("Does %1 resign?").arg(Narration::nameOf(m_table.game()->rules(), player)),
            [this, player] { give(Move::resignation(player)); });
}

void GameCommands::offerDraw()
{
    const Rules &rules = m_table.game()->rules();
    const Player offerer = *personActing();
    for (const Player player : seatedPlayers(rules)) {
        if (m_table.seating().seatOf(player) == Seat::Computer && !m_computer->acceptsDraw(player))
            return warn(&m_table,
                        tr("%1 declines the draw.").arg(Narration::nameOf(rules, player)));
    }
    if (m_table.seating().people().size() == 1)
        return give(Move::agreedDraw());
    confirm(&m_table,
            tr("%1 offers a draw. Is it accepted?").arg(Narration::nameOf(rules, offerer)),
            [this] { give(Move::agreedDraw()); });
}

std::optional<Player> GameCommands::personActing() const
{
    const Seating &seating = m_table.seating();
    const std::vector<Player> people = seating.people();
    for (const Player player : {seating.viewer(), m_table.game()->turn().chooser}) {
        if (std::find(people.begin(), people.end(), player) != people.end())
            return player;
    }
    return people.empty() ? std::nullopt : std::optional(people.front());
}

void GameCommands::give(const Move &move)
{
    // The computer may have ended the game while a question was on the screen.
    if (!m_table.game()->legalMoves().empty())
        m_session.give(InputKind::Move, toQString(m_table.game()->notation(move)));
}

QString GameCommands::folder() const
{
    return m_document.hasFile() ? QFileInfo(m_document.path()).path() : QString();
}

} // namespace karakuri::zrf
