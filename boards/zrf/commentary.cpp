#include "boards/zrf/commentary.h"

#include "boards/zrf/narration.h"

namespace karakuri::zrf {

Commentary::Commentary(const Game &game, const Seating &seating, const Translator &translate)
    : m_game(game), m_rules(game.rules()), m_seating(seating), m_translate(translate)
{}

Notice Commentary::onRefusal(const Diagnostic &reason) const
{
    return {tr("Why not?"), withFullStop(m_translate(reason.message)), Notice::Tone::Refusal,
            buttonFor(reason.range)};
}

Notice Commentary::onTrace(const RuleTrace &trace) const
{
    if (trace.type == noType || trace.start == noCell || trace.cursor == noCell)
        return {tr("Stopped in the rules.")};
    const auto name = [&](Cell cell) { return QString::fromStdString(m_rules.nameOf(cell)); };
    return {tr("Stopped in the rules."),
            tr("This code runs for %1 on %2. The cursor is on %3.")
                .arg(QString::fromStdString(m_rules.nameOf(Piece{trace.type, trace.mover})),
                     name(trace.start), name(trace.cursor))};
}

std::optional<Notice> Commentary::onEnding() const
{
    if (!m_rules.engine.empty()) {
        return Notice{tr("This game cannot be played here."),
                      tr("Its real rules are in the Windows plug-in %1, which is never loaded.")
                          .arg(QString::fromStdString(m_rules.engine)),
                      Notice::Tone::Refusal};
    }
    if (const std::optional<Diagnostic> &fault = m_game.fault()) {
        return Notice{tr("The rules have failed."), withFullStop(m_translate(fault->message)),
                      Notice::Tone::Refusal, buttonFor(fault->range)};
    }
    if (const std::optional<Outcome> &outcome = m_game.outcome()) {
        return Notice{withFullStop(m_translate(describe(m_rules, *outcome))), news(),
                      Notice::Tone::Result, tr("New Game")};
    }
    return std::nullopt;
}

Notice Commentary::onWaitingToStart() const
{
    return {QString::fromStdString(m_rules.title), tr("Press F5, or just begin to play.")};
}

Notice Commentary::onTurn(const MovePicker &picker, const View &view, bool isLive) const
{
    const Player chooser = m_game.turn().chooser;
    const QString name = Narration::nameOf(m_rules, chooser);
    if (isLive && m_seating.seatOf(chooser) == Seat::Computer)
        return {tr("%1 is thinking…").arg(name), news()};

    const QString headline = view.checks.empty() ? tr("%1 to move.") : tr("%1 is in check.");
    if (m_seating.offersHandOver()) {
        return {headline.arg(name),
                (news() + ' ' +
                 tr("This is %1's view.").arg(Narration::nameOf(m_rules, m_seating.viewer())))
                    .trimmed(),
                Notice::Tone::Plain, tr("Hand Over to %1").arg(QString(name).replace('&', "&&"))};
    }
    const bool isPast = !isLive && !picker.moves().empty() && !picker.isHolding();
    const QString hint = isPast ? tr("A move made here starts a new line.") : advice(picker);
    return {headline.arg(name), (news() + ' ' + hint).trimmed()};
}

QString Commentary::advice(const MovePicker &picker) const
{
    const Attempt &hand = picker.hand();
    if (picker.moves().empty())
        return viewAdvice();
    if (picker.isInChain())
        return picker.passes().empty() ? tr("This piece must go on.")
                                       : tr("This piece may go on, or you can end the turn.");
    if (hand.bought != noItem) {
        const ShopItem &item = m_rules.shop[hand.bought];
        return (picker.targets().empty()
                    ? tr("%1 cannot be bought now; click a cell to see why. %2")
                    : tr("Click a lit cell to buy %1. %2"))
            .arg(QString::fromStdString(item.name), QString::fromStdString(item.help));
    }
    if (const Piece piece = picker.pieceInHand(); picker.isHolding() && piece.exists())
        return QString::fromStdString(m_rules.pieces[piece.type].help);
    if (picker.passes().size() == picker.moves().size())
        return m_rules.shop.empty() ? tr("There is nothing to do but pass.")
                                    : tr("There is nothing more to do but end the turn.");
    if (!m_rules.shop.empty())
        return tr("Buy from the shop, and then move a piece or end the turn. %1").arg(openingTip());
    return picker.obviousDrop() ? tr("Click one of the marked places.") : QString();
}

/// For when only the view stands in the way of a move, and no cover is about to change it.
QString Commentary::viewAdvice() const
{
    const Player chooser = m_game.turn().chooser;
    const Player viewer = m_seating.viewer();
    const bool isViewFixed =
        m_seating.chosenViewer() || m_seating.seatOf(chooser) == Seat::Computer;
    if (!isViewFixed || viewer == allSeeing || viewer == chooser ||
        m_rules.players[chooser].isRandom)
        return {};
    return tr("This is %1's view. To move for %2, choose another view.")
        .arg(Narration::nameOf(m_rules, viewer), Narration::nameOf(m_rules, chooser));
}

/// The first sentence of the author's advice, until the player has done something.
QString Commentary::openingTip() const
{
    for (std::size_t index = 0; index < m_game.plyCount(); ++index) {
        if (m_game.ply(index).chooser == m_game.turn().chooser)
            return {};
    }
    if (m_game.customStart())
        return {};
    return QString::fromStdString(m_rules.strategy)
        .section(". ", 0, 0, QString::SectionIncludeTrailingSep);
}

/// What the rules have announced since the last turn began.
QString Commentary::news() const
{
    QStringList sentences;
    for (std::size_t index = startOfLastTurn(m_game); index < m_game.plyCount(); ++index)
        sentences << Narration::announcements(m_game.ply(index), m_seating.viewer());
    return sentences.join(' ');
}

QString Commentary::buttonFor(SourceRange range) const
{
    if (range.isEmpty() || range.file >= m_rules.sources.size())
        return {};
    return tr("Go to Line %1").arg(m_rules.sources[range.file].lineAt(range.begin));
}

} // namespace karakuri::zrf
