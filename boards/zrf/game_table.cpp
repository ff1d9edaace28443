#include "boards/zrf/game_table.h"

#include "boards/common/cause_menu.h"
#include "boards/zrf/board_view.h"
#include "boards/zrf/choice_menu.h"
#include "boards/zrf/cover.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/side_bar.h"
#include "boards/zrf/view_options.h"

#include <QGridLayout>
#include <QMenu>
#include <QStackedLayout>

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// A move and the dice that follow it are shown happening. More than that is a jump.
constexpr std::size_t maxPliesAnimated = 8;
/// More marks than this point nothing out.
constexpr std::size_t maxCellsMarked = 4;

bool isSameMoment(const Game &a, const Game &b)
{
    return &a.rules() == &b.rules() && a.plyCount() == b.plyCount() &&
           a.position() == b.position() && a.outcome().has_value() == b.outcome().has_value() &&
           a.fault().has_value() == b.fault().has_value();
}

std::vector<Cell> goalsOf(const Rules &rules, Player player)
{
    std::vector<Cell> goals;
    if (!rules.options.highlightGoals || player >= rules.goalCells.size())
        return goals;
    for (const Cell cell : IdRange<Cell>(rules.goalCells[player].size())) {
        if (rules.goalCells[player][cell])
            goals.push_back(cell);
    }
    return goals.size() * 4 > rules.board.cells.size() ? std::vector<Cell>() : goals;
}

} // namespace

GameTable::GameTable(AssetFinder findAsset, Translator translate, QWidget *parent)
    : Board(parent), m_findAsset(std::move(findAsset)), m_translate(std::move(translate)),
      m_seating(new Seating(this)), m_pages(new QStackedLayout(this)), m_cover(new Cover),
      m_board(new BoardView), m_noticeBar(new NoticeBar), m_sideBar(new SideBar(*m_seating)),
      m_options(new ViewOptions(*m_seating))
{
    auto *table = new QWidget;
    auto *layout = new QGridLayout(table);
    layout->setContentsMargins(2, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_board, 0, 0);
    layout->addWidget(m_noticeBar, 1, 0);
    layout->addWidget(m_sideBar, 0, 1, 2, 1);
    m_pages->addWidget(table);
    m_pages->addWidget(m_cover);
    m_sideBar->addFooter(m_options);
    m_noticeBar->setNotice({tr("The board appears once the rules have no errors.")});
    setFocusProxy(m_board);
    connectParts();
}

void GameTable::connectParts()
{
    connect(m_board, &BoardView::picked, this, [this](Cell cell) {
        ensureStarted();
        act(m_picker.click(cell));
    });
    connect(m_board, &BoardView::draggedTo, this,
            [this](Cell cell) { act(m_picker.release(cell), true); });
    connect(m_board, &BoardView::cancelled, this, [this] {
        m_picker.letGo();
        act({});
    });
    connect(m_board, &BoardView::hoverChanged, this, &GameTable::refreshHand);
    connect(m_board, &BoardView::menuAsked, this, &GameTable::offerMenu);

    const auto cellUnder = [this](const QPoint &globalPosition) {
        return m_board->cellAt(m_board->mapFromGlobal(globalPosition));
    };
    connect(m_sideBar, &SideBar::takenUp, this, &GameTable::takeUp);
    connect(m_sideBar, &SideBar::dragged, this,
            [this, cellUnder](const QPoint &point) { m_board->hover(cellUnder(point)); });
    connect(m_sideBar, &SideBar::released, this, [this, cellUnder](const QPoint &point) {
        if (const Cell cell = cellUnder(point); cell != noCell)
            act(m_picker.release(cell), true);
    });
    connect(m_sideBar, &SideBar::movesPicked, this,
            [this](const std::vector<std::size_t> &moves) { act({moves}); });
    connect(m_sideBar, &SideBar::takeBackAsked, this,
            [this] { emit momentAsked(m_game->plyCount() - 1); });

    connect(m_noticeBar, &NoticeBar::buttonClicked, this, &GameTable::followNotice);
    connect(m_seating, &Seating::changed, this, &GameTable::refresh);
    connect(m_options, &ViewOptions::changed, this, [this] {
        m_board->setOptions(m_options->geometryOptions());
        refresh();
    });
    connect(m_cover, &Cover::lifted, this, [this] {
        m_seating->uncover();
        replayFrom(startOfLastTurn(*m_game));
    });
    connect(m_cover, &Cover::computerWanted, this,
            [this] { m_seating->setSeat(m_seating->nextAtScreen(), Seat::Computer); });
}

void GameTable::present(const Scene &scene)
{
    const auto *machine = dynamic_cast<const GameMachine *>(scene.machine);
    if (!machine)
        return;
    const Game &game = machine->game();
    const Stage stage{.isReady = machine->isReadyForMove(),
                      .isLive = scene.awaited == InputKind::Move,
                      .isStarted = scene.isRunning || scene.step > 0 || machine->isReadyForMove()};
    const bool hadTrace = std::exchange(m_trace, machine->trace()).has_value();
    const bool isSame = m_game && isSameMoment(*m_game, game);
    if (isSame && stage == m_stage && !hadTrace && !m_trace)
        return;

    const bool hasNewRules = !m_game || &m_game->rules() != &game.rules();
    const std::size_t pliesBefore = hasNewRules ? game.plyCount() : m_game->plyCount();
    m_game = game;
    m_stage = stage;
    if (hasNewRules)
        adopt(game.sharedRules());
    m_seating->follow(game, stage.isLive);
    refresh();
    if (!isSame)
        replayFrom(game.plyCount() - pliesBefore <= maxPliesAnimated ? pliesBefore
                                                                     : game.plyCount());
}

bool GameTable::enter(const QString &notation)
{
    ensureStarted();
    if (m_picker.moves().empty())
        return false;
    const std::string text = notation.trimmed().toStdString();
    const Result<Move> move = m_game->findMove(text);
    if (!move) {
        refuse(explainRefusal(*m_game, text, move.error()), noCell);
        return false;
    }
    emit inputGiven(InputKind::Move, QString::fromStdString(m_game->notation(*move)));
    return true;
}

void GameTable::pointOut(const Move &move)
{
    m_picker.hold({.from = move.from,
                   .dropped = move.kind == MoveKind::Drop ? move.type : noType,
                   .bought = move.item});
    m_board->hover(move.to);
    refreshHand();
}

void GameTable::addBanner(QWidget *banner)
{
    auto *grid = qobject_cast<QGridLayout *>(m_board->parentWidget()->layout());
    grid->addWidget(banner, grid->rowCount(), 0, 1, -1);
}

void GameTable::adopt(const std::shared_ptr<const Rules> &rules)
{
    m_art = std::make_shared<Art>(rules, m_findAsset);
    m_picker = {};
    m_options->setArt(m_art);
    m_sideBar->setArt(m_art);
    m_board->setArt(m_art);
    m_board->setOptions(m_options->geometryOptions());
}

void GameTable::refresh()
{
    if (!m_game)
        return;
    const Rules &rules = m_game->rules();
    m_view = viewOf(rules, m_trace ? m_trace->position : m_game->position(), m_seating->viewer());
    const bool offersMoves = m_stage.isReady && m_seating->mayMove();
    m_picker = MovePicker(m_game->sharedRules(), m_view.position,
                          offersMoves ? m_game->legalMoves() : std::vector<Move>());
    m_refusal.reset();
    if (m_choices)
        m_choices->close();

    const bool isCovered = m_seating->isCovered();
    if (isCovered) {
        const Player next = m_seating->nextAtScreen();
        m_cover->callFor(Narration::nameOf(rules, next), m_art->accentOf(next));
    }
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (m_pages->currentIndex() != int{isCovered}) {
        m_pages->setCurrentIndex(int{isCovered});
        setFocusProxy(isCovered ? static_cast<QWidget *>(m_cover) : m_board);
        if (hadFocus)
            setFocus();
    }
    m_sideBar->presentView(m_view, m_game->outcome().has_value());
    refreshHand();
    emit changed();
}

void GameTable::refreshHand()
{
    if (!m_game)
        return;
    const Attempt &hand = m_picker.hand();
    BoardScene scene{.view = m_view,
                     .overlays = m_options->overlays(),
                     .lastMove = lastMoveCells(*m_game, m_view.viewer),
                     .origins = m_picker.origins(),
                     .selected = hand.from,
                     .refused = m_refusal ? m_refusedCell : noCell,
                     .targets = m_picker.targets(),
                     .victims = m_picker.victimsOf(m_board->hovered()),
                     .ghost = hand.from == noCell ? m_picker.pieceInHand() : Piece(),
                     .trace = m_trace};
    if (m_picker.isHolding())
        scene.goals = goalsOf(m_game->rules(), m_game->turn().chooser);
    const bool isStuck = m_refusal || (hand.from != noCell && scene.targets.empty());
    scene.marksOrigins = isStuck && scene.origins.size() <= maxCellsMarked;
    m_board->setScene(std::move(scene));
    m_sideBar->presentMoves(m_picker, m_game->notations(), canTakeBack());
    m_noticeBar->setNotice(notice());
}

void GameTable::replayFrom(std::size_t ply)
{
    std::vector<Event> events;
    for (; ply < m_game->plyCount(); ++ply) {
        const std::vector<Event> seen = noticeableEvents(*m_game, ply, m_view.viewer);
        events.insert(events.end(), seen.begin(), seen.end());
    }
    // The player has already carried the piece there.
    if (std::exchange(m_wasDragged, false) && !events.empty()) {
        const auto own = std::find_if(events.begin(), events.end(), [](const Event &event) {
            return event.kind == Event::Kind::Moved || event.kind == Event::Kind::Placed;
        });
        if (own != events.end())
            events.erase(own);
    }
    m_board->play(std::move(events));
}

Notice GameTable::notice() const
{
    const Commentary commentary(*m_game, *m_seating, m_translate);
    if (m_refusal)
        return commentary.onRefusal(*m_refusal);
    if (m_trace)
        return commentary.onTrace(*m_trace);
    if (const std::optional<Notice> ending = commentary.onEnding())
        return *ending;
    return m_stage.isStarted ? commentary.onTurn(m_picker, m_view, m_stage.isLive)
                             : commentary.onWaitingToStart();
}

bool GameTable::canTakeBack() const
{
    return !m_picker.moves().empty() && m_game->plyCount() > 0 &&
           m_game->ply(m_game->plyCount() - 1).move.keepsTurn;
}

void GameTable::ensureStarted()
{
    if (m_game && !m_stage.isStarted && !m_trace)
        emit startAsked();
}

void GameTable::takeUp(const Attempt &hand)
{
    ensureStarted();
    if (m_picker.moves().empty())
        return;
    const bool isHeld = m_picker.hand().bought == hand.bought && hand.bought != noItem;
    m_picker.hold(hand);
    if (isHeld)
        m_picker.letGo();
    m_board->setFocus();
    act({});
}

void GameTable::act(const MovePicker::Pick &pick, bool wasDragged)
{
    m_refusal.reset();
    if (pick.refused)
        return refuse(whyNot(*m_game, *pick.refused), pick.refused->to);
    refreshHand();
    if (pick.moves.size() > 1 || pick.needsConfirming)
        return offerChoice(pick.moves);
    if (!pick.moves.empty()) {
        m_wasDragged = wasDragged;
        emit inputGiven(InputKind::Move,
                        QString::fromStdString(m_game->notations()[pick.moves.front()]));
    }
}

void GameTable::offerChoice(const std::vector<std::size_t> &moves)
{
    m_choices = createChoiceMenu(
        *m_art, *m_game, moves, [this](std::size_t index) { act({{index}}); }, this);
    const Cell cell = m_picker.moves()[moves.front()].to;
    m_choices->popup(m_board->mapToGlobal(m_board->cells().rectOf(cell).topRight().toPoint()));
}

void GameTable::refuse(Diagnostic reason, Cell cell)
{
    const SourceRange rule = reason.range;
    m_refusal = std::move(reason);
    m_refusedCell = cell;
    refreshHand();
    emit refused(rule);
}

void GameTable::offerMenu(Cell cell, const QPoint &globalPosition)
{
    // What happened on a cell that looks empty may be a secret.
    if (!topPieceOn(m_view.position, m_game->rules(), cell).exists())
        return;
    offerCause(this, globalPosition,
               [this, name = QString::fromStdString(m_game->rules().nameOf(cell))] {
                   emit causeAsked(name);
               });
}

void GameTable::followNotice()
{
    if (const std::optional<Diagnostic> &reason = m_refusal ? m_refusal : m_game->fault())
        emit ruleAsked(reason->range);
    else if (m_game->outcome())
        emit newGameAsked();
    else
        m_seating->cover();
}

} // namespace karakuri::zrf
