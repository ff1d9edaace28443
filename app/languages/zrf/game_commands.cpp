#include "app/languages/zrf/game_commands.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/documents/session.h"
#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/languages/zrf/panels/position_editor.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/view_options.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/lines/loading.h"

#include <QFileInfo>

namespace karakuri::zrf {

namespace {

/// Without a first position or overridden parameters, so as the rules themselves set the game up.
Settings withUsualStart(Settings settings)
{
    std::erase_if(settings, [](const auto &entry) {
        return entry.first == setting::position ||
               entry.first.starts_with(setting::parameterPrefix);
    });
    return settings;
}

} // namespace

GameCommands::GameCommands(Session &session, GameController &controller, GameTable &table,
                           QObject *parent)
    : QObject(parent), m_session(session), m_document(session.document()), m_controller(controller),
      m_table(table)
{
    const auto add = [this](const char *name, const QString &text, const auto &act) {
        return m_actions.emplace_back(createAction(this, name, text, act));
    };
    add("newGame", tr("&New Game"), [this] {
        newGame();
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    add("openGame", tr("&Open Game…"), [this] { openGame(); });
    m_save = add("saveGame", tr("&Save Game…"), [this] { saveGame(); });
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

void GameCommands::open(const QString &path)
{
    m_opening.start(
        [path, rules = SourceFile(m_document.path().toStdString(), m_document.text()),
         settings = withUsualStart(m_document.settings())](const BackgroundJob::Flag &cancelled) {
            const Result<SourceFile> file = readSourceFile(path);
            if (file)
                return openRecord(*file, {rules, settings, includeLoader(), &cancelled});
            const QString problem = tr("Could not open %1: %2").arg(path, toQString(file.error()));
            return OpenedRecord{.problem = Message::verbatim(problem.toStdString())};
        },
        [this](const OpenedRecord &opened) {
            if (opened.line) {
                m_controller.seating().cover();
                m_controller.open(*opened.line);
            }
            if (!opened.problem.isEmpty())
                warn(&m_table, toQString(opened.problem));
        });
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

void GameCommands::openGame()
{
    chooseFileToOpen(&m_table, tr("Open Game"),
                     {tr("Saved games (*.moves *.zsg)"), tr("All files (*)")}, folder(),
                     [this](const QString &path) { open(path); });
}

void GameCommands::saveGame()
{
    saveFile(&m_table, tr("Save Game"),
             {tr("Karakuri games (*.moves)"), tr("Zillions games (*.zsg)")}, folder(),
             [game = m_controller.lines().current()->game,
              rulesFile = m_document.title().toStdString()](const QString &ending) {
                 return QByteArray::fromStdString(ending == "zsg" ? writeZsg(game, rulesFile)
                                                                  : writeMoves(game, rulesFile));
             });
}

void GameCommands::showSolution()
{
    const QString name = toQString(m_controller.table().rules->solution);
    const QString path = findRelativeFile(m_document.path(), name);
    if (path.isEmpty())
        warn(&m_table, tr("The solution, %1, is not beside the rules.").arg(name));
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
            tr("Does %1 resign?").arg(Narration::nameOf(*m_controller.table().rules, player)),
            [this, player] { m_controller.conclude(Move::resignation(player)); });
}

void GameCommands::offerDraw()
{
    const Rules &rules = *m_controller.table().rules;
    const Seating &seating = m_controller.seating();
    const auto agree = [this] { m_controller.conclude(Move::agreedDraw()); };
    if (const std::optional<Player> player = m_controller.declinesDraw())
        return warn(&m_table, tr("%1 declines the draw.").arg(Narration::nameOf(rules, *player)));
    if (seating.people().size() == 1)
        return agree();
    const QString offerer = Narration::nameOf(rules, *seating.personActing());
    confirm(&m_table, tr("%1 offers a draw. Is it accepted?").arg(offerer), agree);
}

QString GameCommands::folder() const
{
    return m_document.hasFile() ? QFileInfo(m_document.path()).path() : QString();
}

} // namespace karakuri::zrf
