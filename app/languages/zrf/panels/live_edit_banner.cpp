#include "app/languages/zrf/panels/live_edit_banner.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/languages/zrf/controller/game_controller.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace karakuri::zrf {

LiveEditBanner::LiveEditBanner(Document &document, GameController &controller)
    : m_document(document), m_controller(controller), m_text(new QLabel),
      m_replay(createButton("settle", tr("Replay with the Edits"))),
      m_showRule(createButton("showObstacle", tr("Show the Rule"))),
      m_fromBefore(createButton("fromBefore", tr("Go On from Before It"))),
      m_fromPosition(createButton("fromPresent", tr("Go On from This Position")))
{
    setObjectName("liveRules");
    setStyleSheet("#liveRules { background: rgba(240, 170, 40, 50); border-radius: 6px; }");
    m_text->setObjectName("obstacle");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *button : findChildren<QPushButton *>())
        buttons->addWidget(button);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addLayout(buttons);
    hide();

    connect(m_showRule, &QPushButton::clicked, this,
            [this] { m_document.reveal(m_preview->obstacle()->range, m_preview->sources()); });
    connect(m_replay, &QPushButton::clicked, this, &LiveEditBanner::applyEdits);
    connect(m_fromBefore, &QPushButton::clicked, this, [this] { ask(Request::FromBefore); });
    connect(m_fromPosition, &QPushButton::clicked, this, &LiveEditBanner::applyEditsFromHere);
    connect(&document, &Document::saved, this, [this] {
        // A stop inside rule code is left in peace.
        if (m_controller.game() && !m_controller.table().trace)
            applyEdits();
    });
    connect(&document, &Document::textChanged, this, [this] { ask(Request::None); });
    connect(&document, &Document::compiled, this, &LiveEditBanner::reviewSoon);
    connect(&controller, &GameController::changed, this, &LiveEditBanner::reviewSoon);
    m_review.setSingleShot(true);
    connect(&m_review, &QTimer::timeout, this, &LiveEditBanner::review);
}

QPushButton *LiveEditBanner::createButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    return button;
}

void LiveEditBanner::ask(Request request)
{
    m_request = request;
    reviewSoon();
}

/// A review may command the controller, which no receiver of its signals may do.
void LiveEditBanner::reviewSoon()
{
    m_previewing.cancel();
    m_showRule->setEnabled(false);
    m_review.start();
}

void LiveEditBanner::review()
{
    // Meanwhile the banner stays as it is, so that the board does not jump at every key.
    if (!m_document.isCompiled() || m_controller.runState() == RunState::Running)
        return;
    if (!isEdited()) {
        m_request = Request::None;
        return hide();
    }
    const GameLines *left = m_controller.linesLeftUnder(m_document.compilation()->sources);
    if (left && m_request == Request::WholeLine)
        return adopt(*left);
    if (left && m_request != Request::FromPosition) {
        return say(tr("The rules are as they were earlier."),
                   {tr("Save or replay, and the game will be as it was then.")}, {m_replay});
    }
    if (m_document.compilation()->program)
        return startPreview();
    const QString headline = tr("The edited rules have errors.");
    const QString detail = tr("The old rules stay in play.");
    say(headline, {detail}, {m_replay});
    m_replay->setEnabled(false);
    turnDown(headline + ' ' + detail);
}

/// Other settings mean another game.
bool LiveEditBanner::isEdited() const
{
    const LineOfPlay *line = m_controller.lines().current();
    return m_controller.runState() != RunState::Ready && line->settings == m_document.settings() &&
           !haveSameText(m_document.compilation()->sources, line->sources());
}

void LiveEditBanner::startPreview()
{
    m_previewing.start(
        [lines = m_controller.lines(), compilation = m_document.compilation(),
         request = m_request](const BackgroundJob::Flag &cancelled) {
            const Allowance allowance{.cancelled = &cancelled};
            const EditPreview preview(lines, compilation, allowance);
            std::optional<GameLines> next;
            if (request == Request::FromPosition && preview.allowsPosition())
                next = preview.fromPosition(allowance);
            else if (request == Request::FromBefore ||
                     (request == Request::WholeLine && !preview.obstacle()))
                next = preview.withMoves(allowance);
            return std::pair(preview, next);
        },
        [this](const std::pair<EditPreview, std::optional<GameLines>> &result) {
            if (result.second)
                adopt(*result.second);
            else
                explain(m_preview.emplace(result.first));
        });
}

void LiveEditBanner::adopt(GameLines lines)
{
    m_request = Request::None;
    hide();
    m_controller.changeRules(std::move(lines));
    emit noticed(tr("The game goes on under the edited rules."));
}

void LiveEditBanner::explain(const EditPreview &preview)
{
    if (!preview.obstacle()) {
        m_request = Request::None;
        return say(tr("The edited rules allow every move of this line."),
                   {tr("The old rules stay in play until you save or replay.")}, {m_replay});
    }
    const Ply &ply = preview.stoppedPly();
    const Seating &seating = m_controller.seating();
    // The reason is worked out on the mover's view.
    const bool isSecret = !seating.showsSecretsOf(ply.chooser);
    QList<QWidget *> buttons{m_fromBefore, m_fromPosition};
    if (!isSecret && !preview.obstacle()->range.isEmpty())
        buttons << m_showRule;
    const QString headline =
        filled(tr("The edited rules do not allow move %1 by %2: %3"), QString::number(ply.number),
               toQString(preview.old().game.rules().shownPlayer(ply.chooser)),
               seating.isCovered() ? "?" : toQString(ply.observedBy(seating.viewer()).notation));
    const QString reason =
        isSecret ? tr("The reason could give away a secret, so only the all-seeing view shows it")
                 : toQString(preview.obstacle()->message);
    turnDown(headline + " — " + reason);
    say(headline,
        {reason,
         tr("The old rules stay in play until you choose. Either way, this game is kept under "
            "Moves.")},
        buttons);
    m_fromPosition->setEnabled(preview.allowsPosition());
    m_fromPosition->setToolTip(preview.allowsPosition()
                                   ? QString()
                                   : tr("The edited rules lack something that this position has"));
}

void LiveEditBanner::say(const QString &headline, const QStringList &details,
                         const QList<QWidget *> &buttons)
{
    m_text->setText(composed(QStringList{headline} + details, [](const QStringList &lines) {
        QString html = "<b>" + lines.first().toHtmlEscaped() + "</b>";
        for (const QString &detail : lines.mid(1))
            html += "<br>" + detail.toHtmlEscaped();
        return html;
    }));
    for (QPushButton *button : findChildren<QPushButton *>()) {
        button->setVisible(buttons.contains(button));
        button->setEnabled(true);
    }
    show();
}

/// Silent unless there was a request.
void LiveEditBanner::turnDown(const QString &reason)
{
    if (std::exchange(m_request, Request::None) != Request::None)
        emit noticed(reason);
}

} // namespace karakuri::zrf
