#include "runtimes/zrf/game/recap.h"

#include <set>

namespace karakuri::zrf {

namespace {

bool lookAlike(const Rules &rules, const Piece &a, const Piece &b)
{
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (a.has(index) != b.has(index) && !rules.attributes[index].badgeTitle.empty())
            return false;
    }
    return a.type == b.type && a.owner == b.owner;
}

bool isByChance(const Game &game, std::size_t ply)
{
    return game.rules().players[game.ply(ply).chooser].isRandom;
}

} // namespace

std::vector<Event> noticeableEvents(const Game &game, std::size_t ply, Player viewer)
{
    const Rules &rules = game.rules();
    Position shown = game.positionAfter(ply);
    std::vector<Event> events;
    for (const Event &event : game.ply(ply).observedBy(viewer).events) {
        if (event.kind == Event::Kind::Changed || event.bringsPiece()) {
            const Layer layer = rules.pieces[event.piece.type].layer;
            const Piece before = shown.at(event.cell, layer);
            shown.put(event.cell, layer, event.piece);
            if (event.kind == Event::Kind::Changed && lookAlike(rules, before, event.piece))
                continue;
        }
        events.push_back(event);
    }
    return events;
}

std::vector<Message> announcementsOf(const Ply &ply, Player viewer)
{
    std::vector<Message> texts;
    for (const Event &event : ply.observedBy(viewer).events) {
        if (event.kind == Event::Kind::Announced && !event.text.english().empty())
            texts.push_back(event.text);
    }
    return texts;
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
    std::set<Cell> cells;
    for (std::size_t index = startOfLastTurn(game); index < game.plyCount(); ++index) {
        const Ply &ply = game.ply(index);
        const Observation &seen = ply.observedBy(viewer);
        if (!seen.isConcealed && !isByChance(game, index))
            cells.insert({ply.move.from, ply.move.to});
        for (const Event &event : seen.events) {
            if (event.kind == Event::Kind::Announced)
                cells.insert(event.cell);
        }
    }
    cells.erase(noCell);
    return {cells.begin(), cells.end()};
}

} // namespace karakuri::zrf
