#include "app/languages/zrf/game_workbench.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/languages/zrf/asset_files.h"
#include "app/languages/zrf/game_assets.h"
#include "app/languages/zrf/game_commands.h"
#include "app/languages/zrf/game_files.h"
#include "app/languages/zrf/game_history.h"
#include "app/languages/zrf/game_keeper.h"
#include "app/languages/zrf/moves_panel.h"
#include "app/languages/zrf/playtest/lab.h"
#include "app/languages/zrf/playtest/live_rules.h"
#include "app/languages/zrf/playtest/opponent_panel.h"
#include "app/languages/zrf/rule_tools.h"
#include "app/languages/zrf/rulebook.h"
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
    : m_document(document),
      m_table(new GameTable([&document](const QString &name) { return findAsset(document, name); },
                            [](const Message &message) { return toQString(message); })),
      m_history(new GameHistory(session, *m_table, this)),
      m_keeper(new GameKeeper(document, *m_history, m_table->seating(), this)),
      m_commands(new GameCommands(session, *m_table, *m_history, this)),
      m_assets(new GameAssets(session, *m_table, this)),
      m_ruleTools(new RuleTools(document, *m_table, this)), m_log(new GameLog(*m_history)),
      m_rulebook(new Rulebook), m_showRules(new QAction(tr("Ho&w to Play"), this)),
      m_variants(new QComboBox), m_variantMenu(std::make_unique<QMenu>(tr("&Variant")))
{
    document.addInputs([&session] { return assetFilesOf(session); });
    m_log->setObjectName("log");
    m_table->sideBar().addHeader(createHeader());
    m_table->sideBar().addPage(tr("Moves"), new MovesPanel(*m_history, *m_table));

    connect(m_table, &GameTable::changed, this, &GameWorkbench::followRules);
    connect(m_table, &GameTable::startAsked, &session, &Session::run);
    connect(m_table, &GameTable::newGameAsked, m_commands, &GameCommands::newGame);
    connect(m_table, &GameTable::ruleAsked, &session, &Session::reveal);
    // An included file would open in a tab of its own, and take the board away.
    connect(m_table, &GameTable::refused, this, [this, &session](SourceRange rule) {
        if (rule.isEmpty() || rule.file != 0)
            return;
        QWidget *focused = m_table->window()->focusWidget();
        session.reveal(rule);
        if (focused)
            focused->setFocus();
    });
    connect(m_showRules, &QAction::triggered, this, [this] { emit panelWanted(m_rulebook); });
    connect(m_keeper, &GameKeeper::noticed, this, &Workbench::noticed);
    connect(m_ruleTools, &RuleTools::noticed, this, &Workbench::noticed);
    connect(&document, &Document::compiled, this, &GameWorkbench::listVariants);
    addPlaytesting(session);
    listVariants();
}

GameWorkbench::~GameWorkbench()
{
    emit closing();
}

QWidget *GameWorkbench::board() const
{
    return m_table;
}

QList<Panel> GameWorkbench::panels() const
{
    return {{tr("How to Play"), m_rulebook}, {tr("Log"), m_log}, {tr("Computer"), m_opponent}};
}

QList<QAction *> GameWorkbench::menuActions() const
{
    return QList<QAction *>{m_variantMenu->menuAction(), m_showRules, nullptr}
           << m_commands->actions() << nullptr << m_opponent->menuActions() << m_openLab << nullptr
           << m_table->viewOptions().actions() << m_assets->chooseFolderAction() << nullptr
           << m_ruleTools->actions();
}

QList<QAction *> GameWorkbench::editorActions() const
{
    return m_ruleTools->actions();
}

void GameWorkbench::openRecord(const QString &path)
{
    m_commands->files().open(path);
}

void GameWorkbench::replayWithEdits()
{
    m_liveRules->settle();
}

QJsonObject GameWorkbench::keptPlay() const
{
    return m_keeper->keptPlay();
}

bool GameWorkbench::restorePlay(const QJsonObject &play, bool goesOn)
{
    return m_keeper->restorePlay(play, goesOn);
}

void GameWorkbench::addPlaytesting(Session &session)
{
    m_opponent = new OpponentPanel(m_commands->computer(), *m_table);
    connect(m_opponent, &OpponentPanel::wanted, this, [this] { emit panelWanted(m_opponent); });

    m_liveRules = new LiveRules(session, *m_table, *m_history);
    m_table->addBanner(m_liveRules);
    connect(m_liveRules, &LiveRules::noticed, this, &Workbench::noticed);

    auto *lab = new Lab(m_document, *m_history, m_table);
    m_openLab = new QAction(tr("&Playtest Lab…"), lab);
    m_openLab->setObjectName("openLab");
    m_openLab->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    connect(m_openLab, &QAction::triggered, lab, &Lab::open);
    connect(lab, &Lab::documentWanted, this, [this](const QString &title, const QString &text) {
        emit documentWanted(title, text);
    });
}

QWidget *GameWorkbench::createHeader()
{
    m_variants->setObjectName("variants");
    m_variants->setAccessibleName(tr("Variant"));
    m_variants->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_variants, &QComboBox::textActivated, m_commands, &GameCommands::playVariant);

    auto *help = new QToolButton;
    help->setText("?");
    help->setToolTip(tr("How to play"));
    connect(help, &QToolButton::clicked, m_showRules, &QAction::trigger);

    auto *more = new QToolButton;
    more->setText(tr("Game"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    for (QAction *action :
         m_commands->actions() + QList<QAction *>{nullptr} + m_table->viewOptions().actions()) {
        if (action)
            more->menu()->addAction(action);
        else
            more->menu()->addSeparator();
    }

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
        m_variants->addItem(title);
        QAction *action =
            m_variantMenu->addAction(QString(title).replace('&', "&&"), m_commands,
                                     [this, title] { m_commands->playVariant(title); });
        action->setCheckable(true);
        action->setChecked(entry == current);
    }
    m_variants->setCurrentIndex(m_variants->findText(toQString(current)));
    m_variants->view()->setMinimumWidth(m_variants->view()->sizeHintForColumn(0) + 32);
}

void GameWorkbench::followRules()
{
    if (m_described.lock() == m_table->art())
        return;
    m_described = m_table->art();
    m_rulebook->describe(m_table->art());
    // A line of another variant is on the board before the text has been compiled for it.
    m_variants->setCurrentText(toQString(m_table->art()->rules().title));
}

} // namespace karakuri::zrf
