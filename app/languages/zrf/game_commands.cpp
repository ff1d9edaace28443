#include "app/languages/zrf/game_commands.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/paths.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/languages/zrf/panels/position_editor.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/view_options.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/lines/loading.h"

namespace karakuri::zrf {

GameCommands::GameCommands(Session &session, GameController &controller, GameTable &table,
                           QObject *parent)
    : QObject(parent), m_session(session), m_document(session.document()), m_controller(controller),
      m_table(table), m_savedGames(m_document, controller, table)
{
    const auto add = [this](const char *name, const QString &text, const auto &act) {
        return m_actions.emplace_back(createAction(this, name, text, act));
    };
    add("newGame", tr("&New Game"), [this] {
        newGame();
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    add("openGame", tr("&Open Game…"), [this] { m_savedGames.askToOpen(); });
    m_save = add("saveGame", tr("&Save Game…"), [this] { m_savedGames.askToSave(); });
    m_solution = add("showSolution", tr("Open the So&lution"), [this] { showSolution(); });
    m_edit = add("editPosition", tr("&Edit Position…"), [this] { editPosition(); });
    m_actions << menuSeparator;
    m_takeBack = add("takeBackMove", tr("Take Bac&k Move"), [this] { m_controller.takeBack(); });
    m_draw = add("offerDraw", tr("Offer a &Draw"), [this] { offerDraw(); });
    m_resign = add("resign", tr("&Resign"), [this] { resign(); });

    connect(&controller, &GameController::changed, this, &GameCommands::enableActions);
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

void GameCommands::enableActions()
{
    const Seating &seating = m_controller.seating();
    const Game *game = seating.isCovered() ? nullptr : m_controller.game();
    const bool canAct = game && !game->legalMoves().empty() && seating.personActing();
    m_save->setEnabled(m_controller.lines().current() != nullptr);
    m_solution->setVisible(game && !game->rules().solution.empty());
    m_edit->setEnabled(game != nullptr);
    m_takeBack->setEnabled(game && game->plyCount() > 0);
    m_resign->setEnabled(canAct);
    m_draw->setEnabled(canAct && contestantsOf(game->rules()).size() > 1);
}

void GameCommands::restartWith(const Settings &settings)
{
    m_session.stop();
    m_document.setSettings(settings);
    m_session.run();
    m_table.setFocus();
}

void GameCommands::showSolution()
{
    const QString name = toQString(m_controller.table().rules->solution);
    const QString path = findRelativeFile(m_document.path(), name);
    if (path.isEmpty())
        warn(&m_table, filled(tr("The solution, %1, is not beside the rules."), name));
    else
        open(path);
}

void GameCommands::editPosition()
{
    const View view = m_controller.game()->view(m_controller.seating().viewer());
    auto *editor = new PositionEditor(m_table.art(), view.position,
                                      m_table.viewOptions().geometryOptions(), &m_table);
    connect(editor, &QDialog::accepted, this, [this, editor, art = m_table.art()] {
        Settings settings = m_document.settings();
        settings[setting::position] = writePosition(art->rules(), editor->position());
        restartWith(settings);
    });
    openAndDelete(editor);
}

void GameCommands::resign()
{
    const Player player = *m_controller.seating().personActing();
    confirm(&m_table,
            filled(tr("Does %1 resign?"), Narration::nameOf(*m_controller.table().rules, player)),
            [this, player] { m_controller.conclude(Move::resignation(player)); });
}

void GameCommands::offerDraw()
{
    const Rules &rules = *m_controller.table().rules;
    const Seating &seating = m_controller.seating();
    const auto agree = [this] { m_controller.conclude(Move::agreedDraw()); };
    if (const std::optional<Player> player = m_controller.declinesDraw())
        return warn(&m_table,
                    filled(tr("%1 declines the draw."), Narration::nameOf(rules, *player)));
    if (seating.people().size() == 1)
        return agree();
    const QString offerer = Narration::nameOf(rules, *seating.personActing());
    confirm(&m_table, filled(tr("%1 offers a draw. Is it accepted?"), offerer), agree);
}

} // namespace karakuri::zrf
