#include "app/languages/zrf/game_workbench.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/assets.h"
#include "app/languages/zrf/game_assets.h"
#include "app/languages/zrf/game_commands.h"
#include "app/languages/zrf/game_pictures.h"
#include "app/languages/zrf/lab/lab.h"
#include "app/languages/zrf/panels/how_to_play_panel.h"
#include "app/languages/zrf/panels/learning_panel.h"
#include "app/languages/zrf/panels/live_edit_banner.h"
#include "app/languages/zrf/panels/move_list_model.h"
#include "app/languages/zrf/panels/moves_panel.h"
#include "app/languages/zrf/panels/opponent_panel.h"
#include "app/languages/zrf/panels/program_dialog.h"
#include "app/languages/zrf/parameters/parameters_panel.h"
#include "app/languages/zrf/pictures/board_camera.h"
#include "app/languages/zrf/play/live_diagram.h"
#include "app/languages/zrf/play/play_mode.h"
#include "app/languages/zrf/review/review_bar.h"
#include "app/languages/zrf/rule_tools.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/side_bar.h"
#include "boards/zrf/view_options.h"
#include "runtimes/zrf/zrf_language.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace karakuri::zrf {

GameWorkbench::GameWorkbench(Document &document, Session &session)
    : m_document(document), m_runner(session), m_controller(m_runner, this),
      m_autosave(m_controller),
      m_table(new GameTable(
          [&document](const QString &name) { return findAsset(document.path(), name); },
          [](const Message &message) { return toQString(message); })),
      m_moves(new MoveListModel(m_controller, *m_table, this)),
      m_commands(new GameCommands(session, m_controller, *m_table, this)),
      m_assets(new GameAssets(session, m_controller, m_table, this)),
      m_ruleTools(new RuleTools(document, *m_table, this)), m_log(new MoveListView(*m_moves)),
      m_howToPlay(new HowToPlayPanel), m_opponent(new OpponentPanel(m_controller)),
      m_learning(new LearningPanel(m_controller.trainer(), *m_table)),
      m_banner(new LiveEditBanner(document, m_controller)),
      m_showRules(createAction(this, "howToPlay", tr("Ho&w to Play"),
                               [this] { emit panelWanted(m_howToPlay); })),
      m_showLearning(createAction(this, "showLearning", tr("Le&arning"),
                                  [this] { emit panelWanted(m_learning); })),
      m_variants(new QComboBox), m_variantMenu(std::make_unique<QMenu>(tr("&Variant")))
{
    m_log->setObjectName("log");
    m_review = new ReviewBar(m_controller, *m_table, *m_moves);
    m_pictures = new GamePictures(document, m_controller, *m_table, m_review->review(), this);
    m_table->sideBar().addHeader(createHeader());
    m_table->sideBar().addPage(tr("Moves"), new MovesPanel(*m_moves, m_controller));
    m_table->addBanner(m_review);
    m_table->addBanner(m_banner);
    connectTable(session);
    addPlayAids();
    addLab();
    addParameters();
    listVariants();

    connect(m_opponent, &OpponentPanel::wanted, this, [this] { emit panelWanted(m_opponent); });
    connect(&m_autosave, &GameAutosave::noticed, this, &Workbench::noticed);
    connect(m_banner, &LiveEditBanner::noticed, this, &Workbench::noticed);
    connect(m_ruleTools, &RuleTools::noticed, this, &Workbench::noticed);
    connect(m_ruleTools, &RuleTools::pieceAdded, m_banner, &LiveEditBanner::applyEdits);
    connect(&document, &Document::compiled, this, &GameWorkbench::listVariants);
    m_runner.reportTo(m_controller);
}

GameWorkbench::~GameWorkbench()
{
    emit closing();
}

std::shared_ptr<const Camera> GameWorkbench::camera() const
{
    return std::make_shared<BoardCamera>(m_pictures->viewpoint());
}

QWidget *GameWorkbench::board() const
{
    return m_table;
}

QList<Panel> GameWorkbench::panels() const
{
    return {{tr("How to Play"), m_howToPlay},
            {tr("Log"), m_log},
            {tr("Parameters"), m_parameters},
            {tr("Computer"), m_opponent},
            {tr("Learning"), m_learning}};
}

void GameWorkbench::setPlayMode(bool isOn)
{
    m_playMode->setOn(isOn);
}

QList<QAction *> GameWorkbench::menuActions() const
{
    return QList<QAction *>{m_variantMenu->menuAction(), m_showRules, menuSeparator}
           << m_commands->actions() << menuSeparator << m_review->menuActions()
           << m_pictures->savePageAction() << m_moves->algebraicAction() << menuSeparator
           << m_opponent->menuActions() << m_showLearning << m_showParameters << m_openLab
           << menuSeparator << m_table->viewOptions().actions() << m_assets->chooseFolderAction()
           << menuSeparator << m_ruleTools->actions();
}

QList<QAction *> GameWorkbench::editorActions() const
{
    return m_ruleTools->actions();
}

void GameWorkbench::openRecord(const QString &path)
{
    m_commands->open(path);
}

void GameWorkbench::replayWithEdits()
{
    m_banner->applyEdits();
}

void GameWorkbench::connectTable(Session &session)
{
    GameController *controller = &m_controller;
    connect(controller, &GameController::tableChanged, m_table, &GameTable::present);
    connect(controller, &GameController::moved, m_table, &GameTable::animate);
    connect(controller, &GameController::refused, m_table, &GameTable::showRefusal);
    connect(controller, &GameController::hinted, m_table, &GameTable::pointOut);
    connect(controller, &GameController::programFailed, m_table,
            [this](const QString &explanation) { warn(m_table, explanation); });
    connect(controller, &GameController::refused, this, [this, &session](const Diagnostic &reason) {
        // An included file would open in a tab of its own, and take the board away.
        if (reason.range.isEmpty() || reason.range.file != 0 || m_playMode->isOn())
            return;
        QWidget *focused = m_table->window()->focusWidget();
        session.reveal(reason.range);
        if (focused)
            focused->setFocus();
    });

    Seating *seating = &m_controller.seating();
    connect(m_table, &GameTable::touched, controller, &GameController::start);
    connect(m_table, &GameTable::moveChosen, controller, &GameController::play);
    connect(m_table, &GameTable::attempted, controller, &GameController::explain);
    connect(m_table, &GameTable::uncoverAsked, controller, &GameController::uncover);
    connect(m_table, &GameTable::coverAsked, seating, &Seating::cover);
    connect(m_table, &GameTable::seatChosen, this, &GameWorkbench::chooseSeat);
    connect(&m_table->viewOptions(), &ViewOptions::viewerChosen, seating, &Seating::chooseViewer);
    connect(&m_table->sideBar(), &SideBar::takeBackAsked, controller,
            [controller] { controller->goTo(controller->lines().place() - 1); });
    connect(m_table, &GameTable::newGameAsked, m_commands, &GameCommands::newGame);
    connect(m_table, &GameTable::variantAsked, m_commands, &GameCommands::playVariant);
    connect(&m_document, &Document::imagesChanged, m_table, &GameTable::reloadArt);
    connect(m_table, &GameTable::ruleAsked, &session, &Session::reveal);
    connect(m_table, &GameTable::causeAsked, &session, &Session::showCause);
    connect(m_table, &GameTable::artChanged, this, [this] {
        m_howToPlay->describe(m_table->art());
        // A line of another variant is on the board before the text has been compiled for it.
        if (const int index = m_variants->findData(toQString(m_table->art()->rules().title));
            index >= 0)
            m_variants->setCurrentIndex(index);
    });
}

void GameWorkbench::chooseSeat(Player player, Seat seat)
{
    if (seat != Seat::Program)
        return m_controller.seating().setSeat(player, seat);
    if (!m_programDialog) {
        m_programDialog = new ProgramDialog(m_table);
        connect(m_programDialog, &ProgramDialog::chosen, &m_controller,
                &GameController::seatProgram);
    }
    // The seat is shown as it was, until there is a command.
    m_table->present(m_controller.table());
    m_programDialog->askFor(m_controller.table().rules, player);
}

void GameWorkbench::addPlayAids()
{
    SideBar *bar = &m_table->sideBar();
    m_playMode = new PlayMode(m_controller, *m_table, m_opponent->levelBox());
    connect(m_playMode, &PlayMode::newGameWanted, m_commands, &GameCommands::newGame);
    bar->addHeader(m_playMode);

    auto *diagram = new LiveDiagram(m_document, *m_table);
    connect(diagram, &LiveDiagram::wanted, bar, &SideBar::showInset);
    bar->addInset(diagram);
}

void GameWorkbench::addLab()
{
    auto *lab = new Lab(m_document, m_table);
    m_openLab = createAction(
        lab, "openLab", tr("&Playtest Lab…"), [lab] { lab->open(); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    connect(lab, &Lab::gameOpened, this, &GameWorkbench::openLabGame);
    connect(lab, &Lab::learnt, &m_controller.trainer(), &Trainer::reload);
}

void GameWorkbench::addParameters()
{
    m_parameters = new ParametersPanel(m_document, m_controller);
    m_showParameters = createAction(this, "showParameters", tr("Para&meters"),
                                    [this] { emit panelWanted(m_parameters); });
    connect(m_parameters, &ParametersPanel::changedFromStart, m_banner,
            &LiveEditBanner::applyEdits);
    connect(m_parameters, &ParametersPanel::changedFromThisTurn, m_banner,
            &LiveEditBanner::applyEditsFromHere);
}

/// A game under other rules than the editor's gets a tab of its own, with those rules in it.
void GameWorkbench::openLabGame(const LineOfPlay &line, const QString &title)
{
    const std::string &text = line.sources().front().text();
    if (text == m_document.text()) {
        m_document.reveal({m_document.caret(), m_document.caret()});
        return m_controller.open(line);
    }
    emit documentWanted(title, toQString(text), [line](Workbench &workbench) {
        dynamic_cast<GameWorkbench &>(workbench).m_controller.open(line);
    });
}

QWidget *GameWorkbench::createHeader()
{
    m_variants->setObjectName("variants");
    m_variants->setAccessibleName(tr("Variant"));
    m_variants->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_variants, &QComboBox::activated, m_commands,
            [this](int index) { m_commands->playVariant(m_variants->itemData(index).toString()); });

    auto *help = new QToolButton;
    help->setText("?");
    help->setToolTip(tr("How to play"));
    connect(help, &QToolButton::clicked, m_showRules, &QAction::trigger);

    auto *more = new QToolButton;
    more->setText(tr("Game"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    addToMenu(*more->menu(), QList(m_commands->actions())
                                 << menuSeparator << m_review->menuActions()
                                 << m_pictures->savePageAction() << m_moves->algebraicAction()
                                 << menuSeparator << m_table->viewOptions().actions());

    auto *header = new QWidget;
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_variants, 1);
    row->addWidget(help);
    row->addWidget(more);
    return header;
}

/// The list comes from the text even if the chosen variant has errors, so that there is a way out.
void GameWorkbench::listVariants()
{
    const std::shared_ptr<const Compilation> &compilation = m_document.compilation();
    if (!compilation || compilation->variants.empty())
        return;
    const std::shared_ptr<const Rules> rules = rulesOf(*compilation);
    const auto chosen = m_document.settings().find(setting::variant);
    const std::string current = rules                                   ? rules->title
                                : chosen != m_document.settings().end() ? chosen->second
                                                                        : std::string();
    m_variants->clear();
    // One of the entries may have been triggered, and have led here.
    for (QAction *old : m_variantMenu->actions()) {
        m_variantMenu->removeAction(old);
        old->deleteLater();
    }
    for (const std::string &entry : rules ? rules->menu : compilation->variants) {
        const QString title = toQString(entry);
        if (title == "-") {
            m_variants->insertSeparator(m_variants->count());
            m_variantMenu->addSeparator();
            continue;
        }
        const QString shown = rules ? toQString(rules->shown(entry)) : title;
        m_variants->addItem(shown, title);
        addChoice(*m_variantMenu, withAmpersandsShown(shown), entry == current,
                  [this, title] { m_commands->playVariant(title); });
    }
    m_variants->setCurrentIndex(m_variants->findData(toQString(current)));
    m_variants->view()->setMinimumWidth(m_variants->view()->sizeHintForColumn(0) + 32);
}

} // namespace karakuri::zrf
