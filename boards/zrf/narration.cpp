#include "boards/zrf/narration.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

QString qt(const std::string &text)
{
    return QString::fromStdString(text);
}

QString titleOf(const Rules &rules, const Piece &piece)
{
    QStringList badges;
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (piece.has(index) && !rules.attributes[index].badgeTitle.empty())
            badges << qt(rules.attributes[index].badgeTitle);
    }
    const QString name = qt(rules.nameOf(piece));
    return badges.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, badges.join(", "));
}

/// Whether it changes nothing that shows on a piece which has just arrived, as when a king notes
/// that it has moved.
bool isBookKeeping(const Rules &rules, const Account &account, const Event &event)
{
    return event.kind == Event::Kind::Changed &&
           std::any_of(account.events.begin(), account.events.end(), [&](const Event &other) {
               return other.kind == Event::Kind::Moved && other.cell == event.cell &&
                      titleOf(rules, other.piece) == titleOf(rules, event.piece);
           });
}

bool isByChance(const Game &game, std::size_t ply)
{
    return game.rules().players[game.ply(ply).chooser].isRandom;
}

} // namespace

QString Narration::tooltip(const Rules &rules, const View &view, Cell cell)
{
    QString text = "<nobr>" + paragraph(rules.nameOf(cell)) + "</nobr>";
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        const Piece &piece = view.position.at(cell, layer);
        if (piece.exists())
            text +=
                "<br>" + help(titleOf(rules, piece).toStdString(), rules.pieces[piece.type].help);
    }
    return text;
}

QString Narration::help(const std::string &name, const std::string &help)
{
    const QString heading = "<nobr><b>" + paragraph(name) + "</b></nobr>";
    return help.empty() ? heading : heading + "<br>" + paragraph(help);
}

QString Narration::paragraph(const std::string &text)
{
    return qt(text).toHtmlEscaped().replace('\n', "<br>");
}

QStringList Narration::story(const Rules &rules, const Ply &ply, Player viewer)
{
    const Account &account = ply.accountFor(viewer);
    QStringList sentences;
    if (account.isConcealed)
        sentences << tr("%1 does something out of sight.").arg(nameOf(rules, ply.chooser));
    for (const Event &event : account.events) {
        if (!isBookKeeping(rules, account, event))
            sentences << sentenceFor(rules, event);
    }
    return sentences;
}

QStringList Narration::announcements(const Ply &ply, Player viewer)
{
    QStringList sentences;
    for (const Event &event : ply.accountFor(viewer).events) {
        if (event.kind == Event::Kind::Announced && !event.text.empty())
            sentences << qt(event.text);
    }
    return sentences;
}

QString Narration::nameOf(const Rules &rules, Player player)
{
    return qt(rules.players[player].name);
}

QString Narration::sentenceFor(const Rules &rules, const Event &event)
{
    if (event.kind == Event::Kind::Announced)
        return qt(event.text);
    const QString piece = titleOf(rules, event.piece);
    const QString cell = qt(rules.nameOf(event.cell));
    switch (event.kind) {
    case Event::Kind::Moved:
        return tr("%1 moves from %2 to %3.").arg(piece, qt(rules.nameOf(event.from)), cell);
    case Event::Kind::Placed: return tr("%1 enters on %2.").arg(piece, cell);
    case Event::Kind::Removed: return tr("%1 on %2 is lost.").arg(piece, cell);
    case Event::Kind::Changed: return tr("%2 now holds %1.").arg(piece, cell);
    case Event::Kind::Appeared: return tr("%1 comes into sight on %2.").arg(piece, cell);
    default: return tr("%1 on %2 goes out of sight.").arg(piece, cell);
    }
}

std::size_t startOfLastTurn(const Game &game)
{
    std::size_t start = game.plyCount();
    while (start > 0 && isByChance(game, start - 1))
        --start;
    if (start == 0)
        return game.plyCount();
    const Player chooser = game.ply(--start).chooser;
    const auto leadsOn = [&](const Ply &ply) {
        return ply.chooser == chooser && (ply.move.keepsTurn || ply.move.isPartial);
    };
    while (start > 0 && leadsOn(game.ply(start - 1)))
        --start;
    return start;
}

std::vector<Cell> lastMoveCells(const Game &game, Player viewer)
{
    std::vector<Cell> cells;
    for (std::size_t index = startOfLastTurn(game); index < game.plyCount(); ++index) {
        const Ply &ply = game.ply(index);
        const Account &account = ply.accountFor(viewer);
        if (!account.isConcealed && !isByChance(game, index))
            cells.insert(cells.end(), {ply.move.from, ply.move.to});
        for (const Event &event : account.events) {
            if (event.kind == Event::Kind::Announced)
                cells.push_back(event.cell);
        }
    }
    std::erase(cells, noCell);
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

} // namespace karakuri::zrf
