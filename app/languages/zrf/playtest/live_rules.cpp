#include "app/languages/zrf/playtest/live_rules.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/languages/zrf/game_history.h"
#include "boards/zrf/game_table.h"
#include "runtimes/zrf/game_machine.h"
#include "runtimes/zrf/position_text.h"
#include "runtimes/zrf/zrf_language.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace karakuri::zrf {

using State = Session::State;

namespace {

bool haveSameText(const Sources &a, const Sources &b)
{
    return std::equal(
        a.begin(), a.end(), b.begin(), b.end(),
        [](const SourceFile &x, const SourceFile &y) { return x.text() == y.text(); });
}

} // namespace

LiveRules::LiveRules(Session &session, GameTable &table, GameHistory &history)
    : m_session(session), m_table(table), m_history(history), m_text(new QLabel),
      m_showRule(new QPushButton(tr("Show the Rule"))),
      m_fromBefore(new QPushButton(tr("Go On from Before It"))),
      m_fromPresent(new QPushButton(tr("Go On from This Position")))
{
    setObjectName("liveRules");
    setStyleSheet("#liveRules { background: rgba(240, 170, 40, 50); border-radius: 6px; }");
    m_text->setObjectName("obstacle");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_showRule->setObjectName("showObstacle");
    m_fromBefore->setObjectName("fromBefore");
    m_fromPresent->setObjectName("fromPresent");
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *button : {m_showRule, m_fromBefore, m_fromPresent})
        buttons->addWidget(button);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addLayout(buttons);
    hide();

    Document *document = &session.document();
    connect(m_showRule, &QPushButton::clicked, this, [this, document] {
        document->reveal(m_result->obstacle->range, m_compilation->sources);
    });
    connect(m_fromBefore, &QPushButton::clicked, this,
            [this, document] { goOn(m_result->game, document->settings()); });
    connect(m_fromPresent, &QPushButton::clicked, this, &LiveRules::goOnFromPresent);
    connect(document, &Document::textChanged, this, &LiveRules::review);
    connect(document, &Document::compiled, this, &LiveRules::review);
    connect(&table, &GameTable::changed, this, &LiveRules::review);
    // Queued, so that everyone has heard of the pause before it ends.
    connect(
        &session, &Session::stateChanged, this,
        [this] {
            const State state = m_session.state();
            if (state != State::Ready && state != State::Running &&
                std::exchange(m_resumesAfterReplay, false) && state == State::Paused) {
                m_session.run();
            }
            review();
        },
        Qt::QueuedConnection);
}

/// Other settings mean another game, and a stop inside rule code is left in peace.
bool LiveRules::hasNewRules() const
{
    const Document &document = m_session.document();
    const auto *machine = dynamic_cast<const GameMachine *>(m_session.machine());
    const Line *line = m_history.lines().current();
    return m_session.state() != State::Ready && m_session.state() != State::Running && machine &&
           !machine->trace() && line && line->settings == document.settings() &&
           document.isCompiled() && document.compilation()->program &&
           !haveSameText(document.compilation()->sources, m_session.compilation()->sources);
}

void LiveRules::review()
{
    m_replay.cancel();
    if (!hasNewRules())
        return hide();
    const std::shared_ptr<const Compilation> compilation = m_session.document().compilation();
    const Game old = *m_table.game();
    m_replay.start(
        [old, compilation](const BackgroundJob::Flag &cancelled) {
            return carryOver(old, rulesOf(*compilation), startOf(*compilation),
                             {.cancelled = &cancelled});
        },
        [this, old, compilation](CarryOver result) {
            m_compilation = compilation;
            if (result.obstacle)
                return explain(old, std::move(result));
            goOn(result.game, m_session.document().settings());
            emit noticed(tr("The game goes on under the edited rules."));
        });
}

void LiveRules::explain(const Game &old, CarryOver result)
{
    const Ply &ply = old.ply(result.game.plyCount());
    const Player viewer = m_table.seating().viewer();
    const bool isCovered = m_table.seating().isCovered();
    // The reason is worked out on the mover's view.
    const bool isSecret = isCovered || (viewer != allSeeing && viewer != ply.chooser);
    const QString headline =
        tr("The edited rules do not allow move %1 by %2: %3")
            .arg(QString::number(ply.number), toQString(old.rules().players[ply.chooser].name),
                 isCovered ? "?" : toQString(ply.accountFor(viewer).notation));
    const QString reason =
        isSecret ? tr("The reason could give away a secret, so only the all-seeing view shows it")
                 : toQString(result.obstacle->message);
    m_text->setText(QStringLiteral("<b>%1</b><br>%2<br>%3")
                        .arg(headline.toHtmlEscaped(), reason.toHtmlEscaped(),
                             tr("The old rules stay in play until you choose. Either way, this "
                                "game is kept under Moves.")
                                 .toHtmlEscaped()));
    m_showRule->setVisible(!isSecret && !result.obstacle->range.isEmpty());
    m_fromPresent->setEnabled(result.fromPresent.has_value());
    m_fromPresent->setToolTip(result.fromPresent
                                  ? QString()
                                  : tr("The edited rules lack something that this position has"));
    m_result = std::move(result);
    show();
}

void LiveRules::goOnFromPresent()
{
    const Game &game = *m_result->fromPresent;
    Settings settings = m_session.document().settings();
    settings[setting::position] = writePosition(game.rules(), game.position());
    goOn(game, settings);
}

void LiveRules::goOn(const Game &game, const Settings &settings)
{
    m_resumesAfterReplay = m_session.state() != State::Paused;
    m_history.open({game, settings});
}

} // namespace karakuri::zrf
