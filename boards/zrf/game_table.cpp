#include "boards/zrf/game_table.h"

#include "boards/common/cause_menu.h"
#include "boards/zrf/board_view.h"
#include "boards/zrf/choice_menu.h"
#include "boards/zrf/hand_over_screen.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/side_bar.h"
#include "boards/zrf/view_options.h"

#include <QGridLayout>
#include <QMenu>
#include <QStackedLayout>

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// More marks than this point nothing out.
constexpr std::size_t maxCellsMarked = 4;

std::vector<Cell> goalsOf(const Rules &rules, Player player)
{
    std::vector<Cell> goals;
    if (!rules.options.highlightGoals || player >= rules.goalCells.size())
        return goals;
    rules.goalCells[player].forEach([&](Cell cell) { goals.push_back(cell); });
    return goals.size() * 4 > rules.board.cells.size() ? std::vector<Cell>() : goals;
}

} // namespace

GameTable::GameTable(AssetFinder findAsset, Translator translate)
    : m_findAsset(std::move(findAsset)), m_translate(std::move(translate)),
      m_pages(new QStackedLayout(this)), m_grid(new QGridLayout(new QWidget)),
      m_cover(new HandOverScreen), m_board(new BoardView), m_caption(new CaptionBar),
      m_sideBar(new SideBar), m_options(new ViewOptions)
{
    m_grid->setContentsMargins(2, 4, 4, 4);
    m_grid->setSpacing(4);
    m_grid->addWidget(m_board, 0, 0);
    m_grid->addWidget(m_caption, 1, 0);
    m_grid->addWidget(m_sideBar, 0, 1, 2, 1);
    m_pages->addWidget(m_grid->parentWidget());
    m_pages->addWidget(m_cover);
    m_sideBar->addFooter(m_options);
    m_caption->setCaption({tr("The board appears once the rules have no errors.")});
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusProxy(m_board);
    connectParts();
}

void GameTable::connectParts()
{
    connect(m_board, &BoardView::picked, this, &GameTable::click);
    connect(m_board, &BoardView::draggedTo, this,
            [this](Cell cell) { act(m_picker.release(cell), true); });
    connect(m_board, &BoardView::cancelled, this, [this] {
        m_picker.deselect();
        act({});
    });
    connect(m_board, &BoardView::hoverChanged, this, &GameTable::showSelection);
    connect(m_board, &BoardView::menuAsked, this, &GameTable::offerMenu);

    const auto cellUnder = [this](const QPoint &globalPosition) {
        return m_board->cellAt(m_board->mapFromGlobal(globalPosition));
    };
    connect(m_sideBar, &SideBar::selected, this, &GameTable::selectFromTray);
    connect(m_sideBar, &SideBar::dragged, this,
            [this, cellUnder](const QPoint &point) { m_board->hover(cellUnder(point)); });
    connect(m_sideBar, &SideBar::released, this, [this, cellUnder](const QPoint &point) {
        if (const Cell cell = cellUnder(point); cell != noCell)
            act(m_picker.release(cell), true);
    });
    connect(m_sideBar, &SideBar::changeAsked, this, [this] { act({m_picker.changes()}); });
    connect(m_sideBar, &SideBar::passAsked, this, [this] { act({m_picker.passes()}); });
    connect(m_sideBar, &SideBar::seatChosen, this, &GameTable::seatChosen);

    connect(m_caption, &CaptionBar::buttonClicked, this, &GameTable::followCaption);
    connect(m_options, &ViewOptions::changed, this, [this] {
        m_board->setOptions(m_options->geometryOptions());
        showState();
    });
    connect(m_cover, &HandOverScreen::lifted, this, &GameTable::uncoverAsked);
    connect(m_cover, &HandOverScreen::computerWanted, this,
            [this] { emit seatChosen(m_state.coveredFor.value_or(noPlayer), Seat::Computer); });
}

void GameTable::present(const TableState &state)
{
    const bool hasNewRules = m_state.rules != state.rules;
    m_state = state;
    if (hasNewRules)
        adoptRules();
    showCover();
    showState();
}

void GameTable::animate(std::vector<Event> events)
{
    const auto own = std::ranges::find_if(events, [](const Event &event) {
        return event.kind == Event::Kind::Moved || event.kind == Event::Kind::Placed;
    });
    // The player has already carried the piece there.
    if (std::exchange(m_wasDragged, false) && own != events.end())
        events.erase(own);
    m_board->animate(std::move(events));
}

void GameTable::showRefusal(const Diagnostic &reason, Cell cell)
{
    m_refusal = reason;
    m_refusedCell = cell;
    showSelection();
}

void GameTable::pointOut(const Move &move)
{
    m_lookout.inspect(noCell);
    m_picker.select({.from = move.from,
                     .dropped = move.kind == MoveKind::Drop ? move.type : noType,
                     .bought = move.item});
    m_board->hover(move.to);
    showSelection();
}

void GameTable::showHeat(Heat heat)
{
    if (heat == m_heat)
        return;
    m_heat = std::move(heat);
    showSelection();
}

void GameTable::showArrows(std::vector<Arrow> arrows)
{
    if (arrows == m_arrows)
        return;
    m_arrows = std::move(arrows);
    showSelection();
}

void GameTable::reloadArt()
{
    if (!m_state.rules)
        return;
    adoptRules();
    showState();
}

void GameTable::addBanner(QWidget *banner)
{
    m_grid->addWidget(banner, m_grid->rowCount(), 0, 1, -1);
}

/// Unlike a new state, another language leaves the selection and the marks as they are.
void GameTable::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    if (!m_state.rules)
        return m_caption->setCaption({tr("The board appears once the rules have no errors.")});
    m_options->setArt(m_art, m_state.chosenViewer);
    m_sideBar->setArt(m_art);
    m_sideBar->presentState(m_state);
    m_coach.update(m_options->tips().isChecked());
    showCover();
    showSelection();
    emit artChanged();
}

void GameTable::adoptRules()
{
    m_art = std::make_shared<Art>(m_state.rules, m_findAsset);
    m_heat.clear();
    m_arrows.clear();
    m_lookout.setArt(m_art);
    m_options->setArt(m_art, m_state.chosenViewer);
    m_sideBar->setArt(m_art);
    m_board->setArt(m_art);
    m_board->setOptions(m_options->geometryOptions());
    emit artChanged();
}

void GameTable::showCover()
{
    const std::optional<Player> &next = m_state.coveredFor;
    if (next)
        m_cover->callFor(Narration::nameOf(*m_state.rules, *next), m_art->accentOf(*next));
    if (next.has_value() == (m_pages->currentWidget() == m_cover))
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_pages->setCurrentIndex(next ? 1 : 0);
    setFocusProxy(next ? static_cast<QWidget *>(m_cover) : m_board);
    if (hadFocus)
        setFocus();
}

void GameTable::showState()
{
    m_picker.deselect();
    m_refusal.reset();
    if (m_choices)
        m_choices->close();
    m_lookout.update(m_options->threats().isChecked());
    m_coach.update(m_options->tips().isChecked());
    m_options->showLegendFor(m_state.home());
    m_sideBar->presentState(m_state);
    showSelection();
}

void GameTable::showSelection()
{
    if (!m_state.rules)
        return;
    const Cell selected = m_picker.selection().from;
    BoardScene scene{.view = m_state.view,
                     .overlays = m_options->overlays(),
                     .heat = m_heat,
                     .lastMove = m_state.lastMove,
                     .origins = m_picker.origins(),
                     .selected = selected,
                     .refused = m_refusal ? m_refusedCell : noCell,
                     .targets = m_picker.targets(),
                     .victims = m_picker.victimsOf(m_board->hovered()),
                     .ghost = selected == noCell ? m_picker.selectedPiece() : Piece(),
                     .trace = m_state.trace,
                     .arrows = m_arrows,
                     .home = m_state.home(),
                     .threatened = m_lookout.threatened(),
                     .diagram = m_lookout.inspected()};
    if (m_picker.hasSelection())
        scene.goals = goalsOf(*m_state.rules, m_state.chooser());
    const bool isStuck = m_refusal || (selected != noCell && scene.targets.empty());
    scene.marksOrigins = isStuck && scene.origins.size() <= maxCellsMarked;
    m_board->setScene(std::move(scene));
    m_sideBar->presentSelection(m_picker, m_state.notations);
    m_caption->setCaption(Commentary(m_state, m_picker, m_translate)
                              .caption(m_refusal, m_lookout.inspected(), m_coach.tip()));
}

void GameTable::click(Cell cell)
{
    emit touched();
    if (!m_lookout.canInspect(cell) || m_picker.awaits(cell))
        return act(m_picker.click(cell));
    // One who aims a piece at it is also told why it cannot be taken.
    const MovePicker::Pick pick = m_picker.release(cell);
    m_picker.deselect();
    m_refusal.reset();
    m_lookout.inspect(cell);
    showSelection();
    if (pick.refused)
        emit attempted(*pick.refused);
}

void GameTable::selectFromTray(const Attempt &selection)
{
    emit touched();
    if (m_state.moves.empty())
        return;
    if (selection.bought != noItem && m_picker.selection().bought == selection.bought)
        m_picker.deselect();
    else
        m_picker.select(selection);
    m_board->setFocus();
    act({});
}

void GameTable::act(const MovePicker::Pick &pick, bool wasDragged)
{
    m_refusal.reset();
    m_lookout.inspect(noCell);
    showSelection();
    if (pick.refused) {
        emit attempted(*pick.refused);
    } else if (pick.moves.size() > 1 || pick.needsConfirming) {
        offerChoice(pick.moves);
    } else if (!pick.moves.empty()) {
        m_wasDragged = wasDragged;
        // A copy, since playing it replaces the state.
        emit moveChosen(Move(m_state.moves[pick.moves.front()]));
    }
}

void GameTable::offerChoice(const std::vector<std::size_t> &moves)
{
    m_choices = createChoiceMenu(
        *m_art, m_state, moves, [this](std::size_t index) { act({{index}}); }, this);
    const Cell cell = m_state.moves[moves.front()].to;
    m_choices->popup(m_board->mapToGlobal(m_board->cells().rectOf(cell).topRight().toPoint()));
}

void GameTable::offerMenu(Cell cell, const QPoint &globalPosition)
{
    // What happened on a cell that looks empty may be a secret.
    if (!topPieceOn(m_state.view.position, *m_state.rules, cell).exists())
        return;
    const QString name = QString::fromStdString(m_state.rules->nameOf(cell));
    offerCause(this, globalPosition, [this, name] { emit causeAsked(name); });
}

void GameTable::followCaption()
{
    if (const std::optional<Diagnostic> &reason = m_refusal ? m_refusal : m_state.fault) {
        emit ruleAsked(reason->range);
    } else if (m_caption->caption().tone == Caption::Tone::Tip) {
        m_coach.nextTip();
        showSelection();
    } else if (const std::optional<std::string> level = m_state.nextLevel()) {
        emit variantAsked(QString::fromStdString(*level));
    } else if (m_state.outcome) {
        emit newGameAsked();
    } else {
        emit coverAsked();
    }
}

} // namespace karakuri::zrf
