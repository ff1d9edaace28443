#include "app/languages/zrf/panels/opponent_panel.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "boards/common/painting.h"
#include "runtimes/zrf/game/notation.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostMovesShown = 8;
constexpr unsigned usualLevel = 2;

QLabel *selectableLabel(const char *name)
{
    QLabel *label = createPlainLabel();
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    return label;
}

QString lineText(const Rules &rules, const std::vector<std::string> &line)
{
    QStringList moves;
    for (std::size_t index = 0; index < std::min(line.size(), mostMovesShown); ++index) {
        const std::string_view move = line[index];
        const bool isGuess = move.starts_with('[') && move.ends_with(']');
        moves << (isGuess ? '[' + toQString(abridge(rules, move.substr(1, move.size() - 2))) + ']'
                          : toQString(abridge(rules, move)));
    }
    if (line.size() > mostMovesShown)
        moves << QStringLiteral("…");
    return moves.join(QStringLiteral(",  "));
}

} // namespace

OpponentPanel::OpponentPanel(GameController &controller)
    : m_controller(controller),
      m_hint(createAction(this, "hint", tr("H&int"), [&] { controller.findHint(); })),
      m_moveNow(
          createAction(this, "moveNow", tr("&Move Now"), [&] { controller.computer().hurry(); })),
      m_playHint(new QPushButton(tr("Play It"))), m_headline(selectableLabel("thinking")),
      m_score(selectableLabel("score")), m_depth(selectableLabel("depth")),
      m_line(selectableLabel("bestLine"))
{
    m_hint->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    m_moveNow->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    m_playHint->setObjectName("playHint");
    m_headline->setFont(boldFont(font()));

    auto *form = new QFormLayout(new QWidget);
    form->setVerticalSpacing(6);
    form->setHorizontalSpacing(12);
    form->addRow(tr("Level"), createControls());
    form->addRow(m_headline);
    form->addRow(tr("Score"), m_score);
    form->addRow(tr("Depth"), m_depth);
    form->addRow(tr("Best line"), m_line);
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    // In a small window the rows scroll, rather than being squeezed.
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller->setWidgetResizable(true);
    scroller->setWidget(form->parentWidget());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(m_hint, &QAction::triggered, this, &OpponentPanel::wanted);
    connect(m_playHint, &QPushButton::clicked, this,
            [this] { m_controller.enter(m_hinted.toStdString()); });
    connect(&controller.computer(), &ComputerPlayer::changed, this, &OpponentPanel::present);
    connect(&controller, &GameController::hinted, this, [this](const Move &move) {
        m_hinted = toQString(m_controller.game()->notation(move));
        present();
    });
    connect(&controller, &GameController::tableChanged, this, [this] {
        m_hinted.clear();
        present();
    });
    present();
}

QLayout *OpponentPanel::createControls()
{
    auto *level = m_level = new QComboBox;
    level->setObjectName("level");
    level->setAccessibleName(tr("Level"));
    for (const Level &one : levels())
        level->addItem(toQString(one.title));
    const std::size_t chosen =
        std::min<std::size_t>(stored::zrfLevel.read(usualLevel), levels().size() - 1);
    level->setCurrentIndex(static_cast<int>(chosen));
    m_controller.setLevel(chosen);
    connect(level, &QComboBox::currentIndexChanged, this, [this](int index) {
        stored::zrfLevel.write(index);
        m_controller.setLevel(index);
    });

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(level);
    for (QAction *action : {m_moveNow, m_hint})
        row->addWidget(createButtonFor(action));
    row->addWidget(m_playHint);
    row->addStretch();
    return row;
}

void OpponentPanel::present()
{
    const Game *game = m_controller.game();
    const ComputerPlayer &computer = m_controller.computer();
    const SearchInfo *info = game ? computer.searchInfo(game->rules()) : nullptr;
    m_hint->setEnabled(!computer.isThinking() && m_controller.canHint());
    m_moveNow->setEnabled(computer.isThinking());
    m_playHint->setVisible(!m_hinted.isEmpty());
    m_headline->setText(
        computer.isThinking() ? tr("Thinking…")
        : !m_hinted.isEmpty()
            ? filled(tr("Try %1"), toQString(abridge(game->rules(), m_hinted.toStdString())))
        : info ? tr("The last search")
               : tr("Give a side to the computer, or ask for a hint."));
    for (QLabel *label : {m_score, m_depth, m_line})
        label->clear();
    if (!info)
        return;
    // Even a score would tell what the other side has hidden.
    if (!m_controller.seating().showsSecretsOf(info->player))
        return m_line->setText(tr("Secret, since this game hides pieces"));

    const QString player = toQString(game->rules().shownPlayer(info->player));
    if (!info->score.isEmpty())
        m_score->setText(filled(tr("%1: %2"), player, toQString(info->score)));
    m_depth->setText(filled(tr("%1, with %2 moves tried"), info->depth,
                            locale().toString(qulonglong(info->nodes))));
    m_line->setText(lineText(game->rules(), info->bestLine));
    if (game->rules().hidesPieces && m_line->text().contains('['))
        m_line->setText(concatenated(
            {m_line->text(), tr("Moves in brackets rest on a guess at what is hidden.")}, "\n"));
}

} // namespace karakuri::zrf
