#include "app/languages/zrf/review/review_bar.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/zrf/panels/mark_colour.h"
#include "app/languages/zrf/panels/move_list_model.h"
#include "app/languages/zrf/review/chance_graph.h"
#include "app/languages/zrf/review/comment_editor.h"
#include "app/languages/zrf/review/players_dialog.h"
#include "app/widgets/actions.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/marks.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/game/algebraic.h"

#include <QComboBox>
#include <QHeaderView>
#include <QToolButton>

namespace karakuri::zrf {

namespace {

QString asPercentage(double chance)
{
    return QString::number(qRound(100 * chance)) + '%';
}

QToolButton *createBarButton(const char *name, const QString &text, const QString &help)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

} // namespace

ReviewBar::ReviewBar(GameController &controller, GameTable &table, MoveListModel &moves)
    : m_controller(controller), m_table(table), m_moves(moves), m_review(controller),
      m_analysis(controller)
{
    m_showReview = createAction(this, "reviewGame", tr("Review &Game"), [this] {
        open();
        m_review.setOn(true);
    });
    m_analyse = createAction(this, "liveAnalysis", tr("Live Anal&ysis"), [this] { open(); });
    m_analyse->setCheckable(true);
    m_comment = createAction(this, "commentOnMove", tr("Comment on This Move"), [this] {
        open();
        m_editor->setFocus();
    });
    m_players = createAction(this, "namePlayers", tr("Players…"),
                             [this] { askForPlayers(m_controller, &m_table); });
    connect(m_analyse, &QAction::toggled, &m_analysis, &LiveAnalysis::setOn);
    connect(m_analyse, &QAction::toggled, this, &ReviewBar::presentAnalysis);
    connect(&controller, &GameController::anotherGameBegun, this, [this] { m_isNewGame = true; });
    connect(&controller, &GameController::changed, this, &ReviewBar::followGame);
    connect(&m_review, &GameReview::changed, this, &ReviewBar::presentReview);
    connect(&m_analysis, &LiveAnalysis::changed, this, &ReviewBar::presentAnalysis);
    whenLanguageChanges(this, [this] { presentReview(); });
    setObjectName("reviewBar");
    hide();
    followGame();
}

void ReviewBar::open()
{
    if (!m_graph) {
        m_graph = new ChanceGraph;
        connect(m_graph, &ChanceGraph::placeChosen, &m_controller, &GameController::goTo);
        m_verdict = createPlainLabel();
        m_verdict->setObjectName("verdict");
        m_verdict->setWordWrap(false);
        m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        auto *middle = new QHBoxLayout;
        middle->setSpacing(4);
        middle->addWidget(m_graph, 5);
        middle->addLayout(createNotes(), 4);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(2, 0, 0, 0);
        layout->setSpacing(4);
        layout->addLayout(createControls());
        layout->addLayout(middle, 1);
        layout->addWidget(m_verdict);
        setFixedHeight(fontMetrics().height() * 6 + 48);
    }
    show();
    presentReview();
    presentAnalysis();
}

void ReviewBar::shut()
{
    hide();
    m_analyse->setChecked(false);
    m_review.setOn(false);
    m_table.setFocus();
}

QLayout *ReviewBar::createControls()
{
    m_judge = createBarButton("judgeMoves", {}, tr("Has the computer judge each move"));
    connect(m_judge, &QToolButton::clicked, this, [this] { m_review.setOn(!m_review.isOn()); });

    auto *effort = new QComboBox;
    effort->setObjectName("reviewEffort");
    effort->setAccessibleName(tr("How long to think about each move"));
    effort->setToolTip(effort->accessibleName());
    const auto usual = static_cast<qulonglong>(*Analyst::Plan().budget.nodes);
    effort->addItem(tr("Quick look"), usual / 10);
    effort->addItem(tr("Close look"), usual);
    effort->addItem(tr("Deep look"), usual * 10);
    effort->setCurrentIndex(1);
    connect(effort, &QComboBox::currentIndexChanged, this,
            [this, effort] { m_review.setEffort(effort->currentData().toULongLong()); });

    m_earlier = createBarButton("earlierMark", "‹ ?", tr("To the previous marked move"));
    m_later = createBarButton("laterMark", "? ›", tr("To the next marked move"));
    for (QAbstractButton *button : {m_earlier, m_later}) {
        connect(button, &QToolButton::clicked, this, [this, button] {
            if (const std::optional<std::size_t> place = markedPlace(button == m_later))
                m_controller.goTo(*place);
        });
    }
    QToolButton *closer = createBarButton("closeReview", "×", tr("Close the review"));
    closer->setAutoRaise(true);
    connect(closer, &QToolButton::clicked, this, &ReviewBar::shut);

    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    for (QWidget *widget : QWidgetList{m_earlier, m_later, effort, m_judge})
        row->addWidget(widget);
    row->addStretch();
    for (QAction *action : {m_analyse, m_players})
        row->addWidget(createButtonFor(action));
    row->addWidget(closer);
    return row;
}

QLayout *ReviewBar::createNotes()
{
    m_lines = new DataTable("bestLines", {tr("Chance"), tr("Best line")},
                            tr("No lines for this position."));
    m_lines->setAccessibleName(tr("The best lines. Double-click one to play its first move"));
    m_lines->setHeaderHidden(true);
    m_lines->setFrameShape(QFrame::StyledPanel);
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setColumnWidth(0, fontMetrics().horizontalAdvance("100%") + 14);
    m_lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_lines, &DataTable::activated, this, [this](const QModelIndex &index) {
        const Move &move = m_analysis.lines().at(static_cast<std::size_t>(index.row())).first;
        m_controller.enter(m_controller.game()->notation(move));
    });
    m_editor = new CommentEditor(m_controller);

    auto *column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_lines, 2);
    column->addWidget(m_editor, 1);
    return column;
}

void ReviewBar::followGame()
{
    for (QAction *action : {m_showReview, m_analyse, m_comment, m_players})
        action->setEnabled(m_controller.game() && !m_controller.seating().isCovered());
    // A game that comes with comments would otherwise keep them out of sight.
    if (m_controller.game() && std::exchange(m_isNewGame, false) &&
        !m_controller.lines().current()->notes->comments.empty())
        open();
}

void ReviewBar::presentReview()
{
    std::map<std::size_t, Mark> marks;
    for (const Judgement &judgement : m_review.judgements()) {
        if (judgement.mark != Mark::None && !isHidden())
            marks[judgement.ply] = judgement.mark;
    }
    m_moves.setMarks(std::move(marks));
    presentArrows();
    if (isHidden() || !m_controller.game())
        return;
    m_judge->setText(!m_review.isOn()          ? tr("Judge the Moves")
                     : m_review.backlog() == 0 ? tr("Stop Judging")
                                               : filled(tr("Stop (%1 to go)"), m_review.backlog()));
    m_earlier->setEnabled(markedPlace(false).has_value());
    m_later->setEnabled(markedPlace(true).has_value());
    m_verdict->setText(verdict());
    m_verdict->setToolTip(plainToolTip(m_verdict->text()));
    presentGraph();
}

void ReviewBar::presentGraph()
{
    const LineOfPlay &line = *m_controller.lines().current();
    const Rules &rules = line.game.rules();
    const std::vector<Player> contestants = contestantsOf(rules);
    ChanceGraph::Content content{.isTugOfWar = contestants.size() == 2 && !rules.hidesPieces,
                                 .judgements = m_review.judgements(),
                                 .plies = line.game.plyCount(),
                                 .place = m_controller.destination(),
                                 .textWhenEmpty =
                                     m_review.isOn() && m_review.backlog() > 0
                                         ? tr("Thinking…")
                                         : tr("The winning chance after each move is drawn here.")};
    // The table gets the rules of a line only once that has been replayed.
    const Art *art = m_table.art().get();
    if (!art || &art->rules() != &rules)
        return m_graph->present({});
    for (const Player player : contestants) {
        const std::string &side = rules.players[player].name;
        const auto named = line.notes->players.find(side);
        content.sides.push_back(
            {player,
             named == line.notes->players.end() ? toQString(rules.shown(side))
                                                : toQString(named->second),
             content.isTugOfWar ? art->colourOf(player) : art->accentOf(player)});
    }
    m_graph->present(std::move(content));
}

void ReviewBar::presentAnalysis()
{
    presentArrows();
    if (!m_lines)
        return;
    m_lines->setVisible(m_analyse->isChecked());
    m_lines->setRowCount(m_analysis.lines().size());
    int row = 0;
    for (const BestLine &line : m_analysis.lines()) {
        const QString moves =
            toQString(joined(line.names, m_controller.isAlgebraic() ? " " : ",  "));
        QTreeWidgetItem *item = m_lines->topLevelItem(row++);
        item->setText(0, asPercentage(line.chance));
        item->setText(1, moves);
        item->setToolTip(1,
                         plainToolTip(filled(tr("Score %1 at depth %2: %3"), toQString(line.score),
                                             QString::number(line.depth), moves),
                                      Qt::WhiteSpaceNormal));
    }
}

void ReviewBar::presentArrows()
{
    std::vector<Arrow> arrows;
    const Judgement *judgement = isHidden() ? nullptr : presentJudgement();
    if (judgement && judgement->mark != Mark::None) {
        const Move &played = m_controller.lines().current()->game.ply(judgement->ply).move;
        arrows.push_back({played.from, played.to, colourOf(Mark::Blunder)});
        arrows.push_back({judgement->best.from, judgement->best.to, marks::go});
    }
    if (!m_analysis.lines().empty()) {
        const Move &best = m_analysis.lines().front().first;
        arrows.push_back({best.from, best.to, marks::pointer});
    }
    std::erase_if(arrows, [](const Arrow &arrow) { return arrow.to == noCell; });
    m_table.showArrows(std::move(arrows));
}

QString ReviewBar::verdict() const
{
    const LineOfPlay &line = *m_controller.lines().current();
    const std::size_t place = m_controller.lines().place();
    QStringList sentences;
    if (const Judgement *judgement = presentJudgement()) {
        const std::string move = nameOfPly(
            line.game, judgement->ply, m_controller.seating().viewer(), m_controller.isAlgebraic());
        sentences << filled(tr("%1 leaves %2 a chance of %3."),
                            toQString(move) + toQString(signFor(judgement->mark)),
                            toQString(line.game.rules().shownPlayer(judgement->mover)),
                            asPercentage(judgement->chance))
                  << toQString(describe(*judgement));
    } else if (m_controller.seating().viewer() != allSeeing) {
        sentences << tr("While the game keeps secrets, only your own moves are judged.");
    }
    const std::string &result = line.notes->result;
    if (!result.empty() && !m_controller.game()->outcome() &&
        m_controller.placeKeys()[place] == line.notes->resultPlace) {
        sentences << (result == "draw" ? tr("The game was drawn here.")
                                       : filled(tr("%1 won the game here."), toQString(result)));
    }
    return sentences.join(' ').simplified();
}

const Judgement *ReviewBar::presentJudgement() const
{
    const std::size_t place = m_controller.lines().place();
    return place > 0 ? m_review.judgementOf(place - 1) : nullptr;
}

std::optional<std::size_t> ReviewBar::markedPlace(bool isLater) const
{
    const std::size_t present = m_controller.lines().place();
    std::optional<std::size_t> found;
    for (const Judgement &judgement : m_review.judgements()) {
        const std::size_t place = judgement.ply + 1;
        if (judgement.mark != Mark::None && (isLater ? place > present && !found : place < present))
            found = place;
    }
    return found;
}

} // namespace karakuri::zrf
