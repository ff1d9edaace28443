#include "boards/zrf/commentary.h"

#include "boards/zrf/narration.h"
#include "runtimes/zrf/guide/goal_words.h"

namespace karakuri::zrf {

Caption Commentary::caption(const std::optional<Diagnostic> &refusal,
                            const std::optional<Diagram> &inspected, const QString &tip) const
{
    if (refusal)
        return onProblem(tr("Why not?"), *refusal);
    if (m_state.trace)
        return onTrace(*m_state.trace);
    if (!m_rules.engine.empty()) {
        return {tr("This game cannot be played here."),
                tr("Its real rules are in the Windows plug-in %1, which is never loaded.")
                    .arg(QString::fromStdString(m_rules.engine)),
                Caption::Tone::Refusal};
    }
    if (m_state.fault)
        return onProblem(tr("The rules have failed."), *m_state.fault);
    if (inspected)
        return onPiece(*inspected);
    if (m_state.outcome)
        return onOutcome(*m_state.outcome);
    if (!m_state.isStarted)
        return {Narration::shown(m_rules, m_rules.title), tr("Press F5, or just begin to play.")};
    return onTurn(tip);
}

Caption Commentary::onProblem(const QString &headline, const Diagnostic &problem) const
{
    Caption caption{headline, withFullStop(m_translate(problem.message)), Caption::Tone::Refusal};
    if (const SourceRange range = problem.range;
        !range.isEmpty() && range.file < m_rules.sources.size())
        caption.button = tr("Go to Line %1").arg(m_rules.sources[range.file].lineAt(range.begin));
    return caption;
}

Caption Commentary::onTrace(const RuleTrace &trace) const
{
    if (trace.type == noType || trace.start == noCell || trace.cursor == noCell)
        return {tr("Stopped in the rules.")};
    const auto name = [&](Cell cell) { return QString::fromStdString(m_rules.nameOf(cell)); };
    return {tr("Stopped in the rules."),
            tr("This code runs for %1 on %2. The cursor is on %3.")
                .arg(m_translate(m_rules.shown(Piece{trace.type, trace.mover})), name(trace.start),
                     name(trace.cursor))};
}

Caption Commentary::onPiece(const Diagram &diagram) const
{
    const PieceInfo &info = m_rules.pieces[diagram.piece.type];
    const QString help = withFullStop(Narration::shown(m_rules, info.help));
    const QString marks =
        diagram.targets.empty()
            ? tr("It has no move here.")
            : tr("The dark marks are its moves, and the red ones where it takes.");
    const bool isOwn = diagram.piece.owner == m_state.home();
    return {tr("%1 on %2.")
                .arg(m_translate(m_rules.shown(diagram.piece)),
                     QString::fromStdString(m_rules.nameOf(diagram.cell))),
            isOwn ? help : (help + ' ' + marks).trimmed()};
}

Caption Commentary::onOutcome(const Outcome &outcome) const
{
    return {withFullStop(m_translate(describe(m_rules, outcome))),
            (news() + ' ' + m_translate(reasonFor(m_rules, outcome))).trimmed(),
            Caption::Tone::Result, m_state.nextLevel() ? tr("Next Level") : tr("New Game")};
}

Caption Commentary::onTurn(const QString &tip) const
{
    const View &view = m_state.view;
    const QString name = Narration::nameOf(m_rules, m_state.chooser());
    if (m_state.isLive && m_state.seats[m_state.chooser()] != Seat::Person)
        return {tr("%1 is thinking…").arg(name), news()};

    const QString headline = view.checks.empty() ? tr("%1 to move.") : tr("%1 is in check.");
    if (m_state.offersHandOver) {
        const QString whose = tr("This is %1's view.").arg(Narration::nameOf(m_rules, view.viewer));
        return {headline.arg(name), (news() + ' ' + whose).trimmed(), Caption::Tone::Plain,
                tr("Hand Over to %1").arg(QString(name).replace('&', "&&"))};
    }
    if (!tip.isEmpty() && !m_picker.hasSelection()) {
        const bool mustPass = m_picker.passes().size() == m_state.moves.size();
        return {headline.arg(name),
                QStringList{news(), tip, mustPass ? advice() : ""}.join(' ').trimmed(),
                Caption::Tone::Tip, tr("Next Tip")};
    }
    const bool isPast = !m_state.isLive && !m_state.moves.empty() && !m_picker.hasSelection();
    const QString hint = isPast ? tr("A move made here starts a new line.") : advice();
    return {headline.arg(name), (news() + ' ' + hint).trimmed()};
}

QString Commentary::advice() const
{
    if (m_state.moves.empty())
        return viewAdvice();
    if (m_picker.isInChain())
        return m_picker.passes().empty() ? tr("This piece must go on.")
                                         : tr("This piece may go on, or you can end the turn.");
    if (const ItemId bought = m_picker.selection().bought; bought != noItem) {
        const ShopItem &item = m_rules.shop[bought];
        return (m_picker.targets().empty()
                    ? tr("%1 cannot be bought now; click a cell to see why. %2")
                    : tr("Click a lit cell to buy %1. %2"))
            .arg(Narration::shown(m_rules, item.name), Narration::shown(m_rules, item.help));
    }
    if (const Piece piece = m_picker.selectedPiece(); m_picker.hasSelection() && piece.exists())
        return Narration::shown(m_rules, m_rules.pieces[piece.type].help);
    if (m_picker.passes().size() == m_state.moves.size())
        return m_rules.shop.empty() ? tr("There is nothing to do but pass.")
                                    : tr("There is nothing more to do but end the turn.");
    if (m_rules.shop.empty())
        return m_picker.obviousDrop() ? tr("Click where the piece is to go.") : QString();
    // A beginner also gets the first sentence of the author's advice.
    const QString strategy = Narration::shown(m_rules, m_state.isFirstTurn ? m_rules.strategy : "");
    return tr("Buy from the shop, and then move a piece or end the turn. %1")
        .arg(firstSentenceOf(strategy));
}

/// For when only the view stands in the way of a move, and no cover is about to change it.
QString Commentary::viewAdvice() const
{
    const Player chooser = m_state.chooser();
    const Player viewer = m_state.view.viewer;
    const bool isViewFixed = m_state.chosenViewer || m_state.seats[chooser] != Seat::Person;
    if (!isViewFixed || viewer == allSeeing || viewer == chooser ||
        m_rules.players[chooser].isRandom)
        return {};
    return tr("This is %1's view. To move for %2, choose another view.")
        .arg(Narration::nameOf(m_rules, viewer), Narration::nameOf(m_rules, chooser));
}

QString Commentary::news() const
{
    return Narration::sentences(m_state.announcements).join(' ');
}

} // namespace karakuri::zrf
