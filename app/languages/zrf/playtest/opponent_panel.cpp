#include "app/languages/zrf/playtest/opponent_panel.h"

#include "app/common/messages.h"
#include "app/languages/zrf/playtest/computer_seats.h"
#include "boards/zrf/game_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostMovesShown = 8;

QLabel *plainLabel(const char *name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    return label;
}

QString lineText(const std::vector<std::string> &line)
{
    QStringList moves;
    for (std::size_t index = 0; index < std::min(line.size(), mostMovesShown); ++index)
        moves << toQString(line[index]);
    if (line.size() > mostMovesShown)
        moves << QStringLiteral("…");
    return moves.join(QStringLiteral(",  "));
}

} // namespace

OpponentPanel::OpponentPanel(ComputerSeats &computer, GameTable &table)
    : m_computer(computer), m_table(table), m_hint(new QAction(tr("H&int"), this)),
      m_moveNow(new QAction(tr("&Move Now"), this)), m_playHint(new QPushButton(tr("Play It"))),
      m_headline(plainLabel("thinking")), m_score(plainLabel("score")),
      m_depth(plainLabel("depth")), m_line(plainLabel("bestLine"))
{
    m_hint->setObjectName("hint");
    m_hint->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    m_moveNow->setObjectName("moveNow");
    m_moveNow->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    m_playHint->setObjectName("playHint");
    QFont bold = font();
    bold.setBold(true);
    m_headline->setFont(bold);

    auto *form = new QFormLayout(this);
    form->setVerticalSpacing(6);
    form->setHorizontalSpacing(12);
    form->addRow(tr("Level"), createControls());
    form->addRow(m_headline);
    form->addRow(tr("Score"), m_score);
    form->addRow(tr("Depth"), m_depth);
    form->addRow(tr("Best line"), m_line);
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    Thinker *thinker = &computer.thinker();
    connect(m_hint, &QAction::triggered, this, [this] {
        emit wanted();
        m_computer.findHint();
    });
    connect(m_moveNow, &QAction::triggered, thinker, &Thinker::hurry);
    connect(m_playHint, &QPushButton::clicked, this, [this] { m_table.enter(QString(m_hinted)); });
    connect(thinker, &Thinker::busyChanged, this, &OpponentPanel::present);
    connect(thinker, &Thinker::mused, this, [this](const Musing &musing) {
        m_musing = musing;
        m_rules = m_table.game()->sharedRules();
        present();
    });
    connect(&computer, &ComputerSeats::hinted, this, &OpponentPanel::offerHint);
    connect(&table, &GameTable::changed, this, &OpponentPanel::follow);
    present();
}

QLayout *OpponentPanel::createControls()
{
    auto *level = new QComboBox;
    level->setObjectName("level");
    level->setAccessibleName(tr("Level"));
    for (const Level &one : levels())
        level->addItem(toQString(one.title));
    level->setCurrentIndex(static_cast<int>(m_computer.level()));
    connect(level, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_computer.setLevel(static_cast<std::size_t>(index)); });

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(level);
    for (QAction *action : {m_moveNow, m_hint}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addWidget(m_playHint);
    row->addStretch();
    return row;
}

void OpponentPanel::follow()
{
    m_hinted.clear();
    if (m_rules.lock() != m_table.game()->sharedRules())
        m_musing.reset();
    present();
}

void OpponentPanel::present()
{
    const bool isBusy = m_computer.thinker().isBusy();
    m_hint->setEnabled(!isBusy && m_computer.canHint());
    m_moveNow->setEnabled(isBusy);
    m_playHint->setVisible(!m_hinted.isEmpty());
    m_headline->setText(isBusy                ? tr("Thinking…")
                        : !m_hinted.isEmpty() ? tr("Try %1").arg(m_hinted)
                        : m_musing            ? tr("The last search")
                                   : tr("Give a side to the computer, or ask for a hint."));
    for (QLabel *label : {m_score, m_depth, m_line})
        label->clear();
    if (!m_musing)
        return;

    // Even a score would tell what the other side has hidden.
    const Seating &seating = m_table.seating();
    if (seating.isCovered() ||
        (seating.viewer() != allSeeing && seating.viewer() != m_musing->player)) {
        m_line->setText(tr("Secret, since this game hides pieces"));
        return;
    }
    const QString player = toQString(m_table.game()->rules().players[m_musing->player].name);
    m_score->setText(m_musing->score.isEmpty()
                         ? QString()
                         : tr("%1: %2").arg(player, toQString(m_musing->score)));
    m_depth->setText(tr("%1, with %L2 moves tried").arg(m_musing->depth).arg(m_musing->nodes));
    m_line->setText(lineText(m_musing->line));
}

void OpponentPanel::offerHint(const QString &notation)
{
    if (const Result<Move> move = m_table.game()->findMove(notation.toStdString()))
        m_table.pointOut(*move);
    m_hinted = notation;
    present();
}

} // namespace karakuri::zrf
