#include "app/languages/zrf/playtest/live_rules.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "boards/zrf/game_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace karakuri::zrf {

LiveRules::LiveRules(Session &session, GameTable &table, GameHistory &history)
    : m_session(session), m_table(table), m_history(history), m_text(new QLabel),
      m_replay(new QPushButton(tr("Replay with the Edits"))),
      m_showRule(new QPushButton(tr("Show the Rule"))),
      m_fromBefore(new QPushButton(tr("Go On from Before It"))),
      m_fromPresent(new QPushButton(tr("Go On from This Position")))
{
    setObjectName("liveRules");
    setStyleSheet("#liveRules { background: rgba(240, 170, 40, 50); border-radius: 6px; }");
    m_text->setObjectName("obstacle");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_replay->setObjectName("settle");
    m_showRule->setObjectName("showObstacle");
    m_fromBefore->setObjectName("fromBefore");
    m_fromPresent->setObjectName("fromPresent");
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *button : {m_replay, m_showRule, m_fromBefore, m_fromPresent})
        buttons->addWidget(button);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addLayout(buttons);
    hide();

    Document *document = &session.document();
    connect(m_showRule, &QPushButton::clicked, this, [this, document] {
        document->reveal(m_trial->obstacle()->range, m_trial->compilation().sources);
    });
    connect(m_replay, &QPushButton::clicked, this, &LiveRules::settle);
    connect(m_fromBefore, &QPushButton::clicked, this, [this] { ask(Request::FromBefore); });
    connect(m_fromPresent, &QPushButton::clicked, this, [this] { ask(Request::FromPosition); });
    connect(document, &Document::saved, this, [this] {
        // A stop inside rule code is left in peace.
        const auto *machine = dynamic_cast<const GameMachine *>(m_session.machine());
        if (machine && !machine->trace())
            settle();
    });
    connect(document, &Document::textChanged, this, [this] { ask(Request::None); });
    connect(document, &Document::compiled, this, &LiveRules::review);
    connect(&history, &GameHistory::changed, this, &LiveRules::review);
    connect(&session, &Session::stateChanged, this, &LiveRules::review);
}

void LiveRules::ask(Request request)
{
    m_request = request;
    review();
}

/// Other settings mean another game.
bool LiveRules::isEdited() const
{
    const Document &document = m_session.document();
    const Line *line = m_history.lines().current();
    return m_session.state() != Session::State::Ready && line &&
           line->settings == document.settings() &&
           !haveSameText(document.compilation()->sources, line->compilation->sources);
}

void LiveRules::review()
{
    m_job.cancel();
    m_showRule->setEnabled(false);
    // Meanwhile the banner stays as it is, so that the board does not jump at every key.
    const Document &document = m_session.document();
    if (!document.isCompiled() || m_session.state() == Session::State::Running)
        return;
    if (!isEdited()) {
        m_request = Request::None;
        return hide();
    }
    const Standing *left = standingLeftUnder(document.compilation()->sources);
    if (left && m_request == Request::WholeLine) {
        // Not at once, since the session may be in the middle of telling of a change.
        return m_job.start([standing = *left](const BackgroundJob::Flag &) { return standing; },
                           [this](Standing standing) { adopt(std::move(standing)); });
    }
    if (left) {
        return say(tr("The rules are as they were earlier."),
                   {tr("Save or replay, and the game will be as it was then.")}, {m_replay});
    }
    if (document.compilation()->program)
        return startTrial();
    const QString headline = tr("The edited rules have errors.");
    const QString detail = tr("The old rules stay in play.");
    say(headline, {detail}, {m_replay});
    m_replay->setEnabled(false);
    if (std::exchange(m_request, Request::None) != Request::None)
        emit noticed(headline + ' ' + detail);
}

void LiveRules::startTrial()
{
    const Document &document = m_session.document();
    m_job.start(
        [standing = m_history.standing(), compilation = document.compilation(),
         revision = document.compiledRevision(),
         request = m_request](const BackgroundJob::Flag &cancelled) {
            const Allowance allowance{.cancelled = &cancelled};
            const RuleTrial trial(standing, compilation, revision, allowance);
            std::optional<Standing> next;
            if (request == Request::FromPosition && trial.allowsPosition())
                next = trial.fromPosition(allowance);
            else if (request == Request::FromBefore ||
                     (request == Request::WholeLine && !trial.obstacle()))
                next = trial.withMoves(allowance);
            return std::pair(trial, next);
        },
        [this](const std::pair<RuleTrial, std::optional<Standing>> &result) {
            const bool wasAsked = std::exchange(m_request, Request::None) != Request::None;
            if (result.second)
                adopt(*result.second);
            else
                explain(m_trial.emplace(result.first), wasAsked);
        });
}

const Standing *LiveRules::standingLeftUnder(const Sources &sources) const
{
    if (m_edition != m_history.lines().edition())
        return nullptr;
    const auto found = std::find_if(m_left.begin(), m_left.end(), [&](const Standing &standing) {
        return haveSameText(standing.lines.current()->compilation->sources, sources);
    });
    return found == m_left.end() ? nullptr : &*found;
}

void LiveRules::adopt(Standing standing)
{
    if (m_edition != m_history.lines().edition())
        m_left.clear();
    std::erase_if(m_left, [&](const Standing &left) {
        return haveSameText(left.lines.current()->compilation->sources,
                            standing.lines.current()->compilation->sources);
    });
    m_left.push_back(m_history.standing());
    m_edition = standing.lines.edition();
    m_request = Request::None;
    hide();
    m_history.restore(std::move(standing));
    emit noticed(tr("The game goes on under the edited rules."));
}

void LiveRules::explain(const RuleTrial &trial, bool wasAsked)
{
    if (!trial.obstacle()) {
        return say(tr("The edited rules allow every move of this line."),
                   {tr("The old rules stay in play until you save or replay.")}, {m_replay});
    }
    const Ply &ply = trial.stoppedPly();
    const Player viewer = m_table.seating().viewer();
    const bool isCovered = m_table.seating().isCovered();
    // The reason is worked out on the mover's view.
    const bool isSecret = isCovered || (viewer != allSeeing && viewer != ply.chooser);
    QList<QWidget *> buttons{m_fromBefore, m_fromPresent};
    if (!isSecret && !trial.obstacle()->range.isEmpty())
        buttons << m_showRule;
    const QString headline = tr("The edited rules do not allow move %1 by %2: %3")
                                 .arg(QString::number(ply.number),
                                      toQString(trial.old().game.rules().players[ply.chooser].name),
                                      isCovered ? "?" : toQString(ply.observedBy(viewer).notation));
    const QString reason =
        isSecret ? tr("The reason could give away a secret, so only the all-seeing view shows it")
                 : toQString(trial.obstacle()->message);
    if (wasAsked)
        emit noticed(headline + " — " + reason);
    say(headline,
        {reason,
         tr("The old rules stay in play until you choose. Either way, this game is kept under "
            "Moves.")},
        buttons);
    m_fromPresent->setEnabled(trial.allowsPosition());
    m_fromPresent->setToolTip(trial.allowsPosition()
                                  ? QString()
                                  : tr("The edited rules lack something that this position has"));
}

void LiveRules::say(const QString &headline, const QStringList &details,
                    const QList<QWidget *> &buttons)
{
    QString text = "<b>" + headline.toHtmlEscaped() + "</b>";
    for (const QString &detail : details)
        text += "<br>" + detail.toHtmlEscaped();
    m_text->setText(text);
    for (QPushButton *button : {m_replay, m_showRule, m_fromBefore, m_fromPresent}) {
        button->setVisible(buttons.contains(button));
        button->setEnabled(true);
    }
    show();
}

} // namespace karakuri::zrf
