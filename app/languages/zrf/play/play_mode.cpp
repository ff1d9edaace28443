#include "app/languages/zrf/play/play_mode.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/view_options.h"
#include "runtimes/zrf/guide/blunder.h"
#include "runtimes/zrf/guide/goal_words.h"
#include "runtimes/zrf/guide/sides.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace karakuri::zrf {

namespace {

/// So that the game does not teach itself again.
void noteTaught(const Rules &rules)
{
    if (const QStringList taught = stored::zrfTaught.read();
        !taught.contains(toQString(rules.title)))
        stored::zrfTaught.write(taught + QStringList{toQString(rules.title)});
}

} // namespace

PlayMode::PlayMode(GameController &controller, GameTable &table, QComboBox &levels)
    : m_controller(controller), m_table(table), m_side(new QComboBox), m_level(new QComboBox)
{
    m_side->setObjectName("side");
    m_side->setAccessibleName(tr("Your side"));
    m_side->setToolTip(tr("Starts a new game in which the computer plays the other sides"));
    m_level->setObjectName("levelAtHand");
    m_level->setAccessibleName(tr("The computer's level"));
    m_level->setToolTip(m_level->accessibleName());
    for (int index = 0; index < levels.count(); ++index)
        m_level->addItem(levels.itemText(index));
    m_level->setCurrentIndex(levels.currentIndex());
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QComboBox *box : {m_side, m_level}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box, 1);
    }
    hide();

    connect(m_level, &QComboBox::activated, &levels, &QComboBox::setCurrentIndex);
    connect(&levels, &QComboBox::currentIndexChanged, m_level, &QComboBox::setCurrentIndex);
    connect(m_side, &QComboBox::activated, this, [this] {
        const QVariant side = m_side->currentData();
        if (!side.isValid())
            return chooseSide(std::nullopt);
        emit newGameWanted();
        chooseSide(static_cast<Player>(side.toInt()));
    });
    connect(&controller, &GameController::tableChanged, this, &PlayMode::present);
    controller.askFirstBy([this](const Move &move) { return doubts(move); });

    const ViewOptions &options = table.viewOptions();
    options.threats().setChecked(stored::zrfMarkThreats.read(true));
    connect(&options.threats(), &QAction::toggled, this,
            [](bool isOn) { stored::zrfMarkThreats.write(isOn); });
    connect(&options.tips(), &QAction::triggered, this, [this](bool isOn) {
        if (!isOn)
            noteTaught(*m_controller.table().rules);
    });
}

void PlayMode::setOn(bool isOn)
{
    m_isOn = isOn;
    m_wantsOpponent = isOn && !std::exchange(m_hasBeenOn, true);
    if (m_controller.table().rules)
        present(m_controller.table());
}

void PlayMode::present(const TableState &state)
{
    const std::vector<Player> players = contestantsOf(*state.rules);
    setVisible(m_isOn && players.size() > 1);
    QStringList sides;
    for (const Player player : players)
        sides << filled(tr("Play %1"), toQString(state.rules->shownPlayer(player)));
    // The list may be open while the computer moves, so it is kept if it can be.
    if (std::exchange(m_sides, sides) != sides) {
        m_side->clear();
        for (std::size_t index = 0; index < players.size(); ++index)
            m_side->addItem(sides[qsizetype(index)], int{players[index]});
        m_side->addItem(tr("No computer"));
    }
    const auto isPerson = [&](Player player) { return state.seats[player] == Seat::Person; };
    m_side->setCurrentIndex(std::ranges::all_of(players, isPerson)
                                ? m_side->count() - 1
                                : m_side->findData(int{state.soloist().value_or(noPlayer)}));
    // Those who hear the controller may not command it.
    QMetaObject::invokeMethod(this, &PlayMode::settleIn, Qt::QueuedConnection);
}

void PlayMode::settleIn()
{
    const std::shared_ptr<const Rules> rules = m_controller.table().rules;
    if (std::exchange(m_wantsOpponent, false) && m_controller.game()->plyCount() == 0 &&
        m_controller.seating().people() == contestantsOf(*rules))
        chooseSide(firstToChoose(*rules));

    const TableState &state = m_controller.table();
    QAction &tips = m_table.viewOptions().tips();
    if (m_isOn && state.soloist() && std::exchange(m_coachedTitle, rules->title) != rules->title)
        tips.setChecked(!stored::zrfTaught.read().contains(toQString(rules->title)));
    // One who lost within a move or two has not learnt much yet.
    constexpr std::size_t pliesOfLesson = 6;
    if (state.outcome && tips.isChecked() && m_controller.game()->plyCount() >= pliesOfLesson) {
        noteTaught(*rules);
        tips.setChecked(false);
    }
}

void PlayMode::chooseSide(std::optional<Player> side)
{
    const std::shared_ptr<const Rules> rules = m_controller.table().rules;
    for (const Player player : contestantsOf(*rules))
        m_controller.seating().setSeat(player, side.value_or(player) == player ? Seat::Person
                                                                               : Seat::Computer);
    if (side)
        m_table.viewOptions().flip().setChecked(sitsAtTop(*rules, *side));
}

bool PlayMode::doubts(const Move &move)
{
    const Game &game = *m_controller.game();
    const std::optional<Outcome> loss = needlessLossBy(game, move);
    if (!loss)
        return false;
    const QString result = withFullStop(toQString(describe(game.rules(), *loss))) + ' ' +
                           toQString(reasonFor(game.rules(), *loss));
    const QString question =
        move.kind == MoveKind::Pass
            ? tr("If you end the turn now, you lose at once. End it all the same?")
            : tr("This move loses at once. Play it all the same?");
    QMessageBox *box =
        createMessageBox(&m_table, QMessageBox::Warning, question + "\n\n" + result.trimmed(),
                         QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this,
            [this, move, rules = game.sharedRules(), position = game.position()](int answer) {
                const Game &now = *m_controller.game();
                if (answer == QMessageBox::Yes && now.sharedRules() == rules &&
                    now.position() == position)
                    m_controller.playAnyway(move);
            });
    box->open();
    return true;
}

} // namespace karakuri::zrf
