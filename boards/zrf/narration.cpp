#include "boards/zrf/narration.h"

#include <QRegularExpression>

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

QStringList Narration::story(const Game &game, std::size_t index, Player viewer)
{
    const Rules &rules = game.rules();
    const Ply &ply = game.ply(index);
    QStringList sentences = announcements(ply, viewer);
    if (ply.observedBy(viewer).isConcealed)
        sentences << tr("%1 does something out of sight.").arg(nameOf(rules, ply.chooser));
    for (const Event &event : noticeableEvents(game, index, viewer)) {
        if (event.kind != Event::Kind::Announced)
            sentences << sentenceFor(rules, event);
    }
    return sentences;
}

QStringList Narration::announcements(const Ply &ply, Player viewer)
{
    QStringList sentences;
    for (const Event &event : ply.observedBy(viewer).events) {
        if (event.kind == Event::Kind::Announced && !event.text.empty())
            sentences << withFullStop(qt(event.text));
    }
    return sentences;
}

QString Narration::notation(const Ply &ply, Player viewer)
{
    static const QRegularExpression internals(R"(^partial \d+ | @ \S+ \d+ [01]\b)");
    return qt(ply.observedBy(viewer).notation).remove(internals);
}

QString Narration::nameOf(const Rules &rules, Player player)
{
    return qt(rules.players[player].name);
}

QString Narration::sentenceFor(const Rules &rules, const Event &event)
{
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

std::vector<Event> noticeableEvents(const Game &game, std::size_t index, Player viewer)
{
    const Rules &rules = game.rules();
    Position shown = game.positionAfter(index);
    std::vector<Event> events;
    for (const Event &event : game.ply(index).observedBy(viewer).events) {
        if (event.kind == Event::Kind::Changed || bringsPiece(event)) {
            const Layer layer = rules.pieces[event.piece.type].layer;
            const Piece before = shown.at(event.cell, layer);
            shown.put(event.cell, layer, event.piece);
            if (event.kind == Event::Kind::Changed && before.exists() &&
                titleOf(rules, before) == titleOf(rules, event.piece)) {
                continue;
            }
        }
        events.push_back(event);
    }
    return events;
}

bool bringsPiece(const Event &event)
{
    return event.kind == Event::Kind::Moved || event.kind == Event::Kind::Placed ||
           event.kind == Event::Kind::Appeared;
}

QString withFullStop(const QString &sentence)
{
    const bool isOpen = !sentence.isEmpty() && sentence.back().unicode() < 0x80 &&
                        sentence.back().isLetterOrNumber();
    return isOpen ? sentence + '.' : sentence;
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
        const Observation &account = ply.observedBy(viewer);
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
