#include "runtimes/zrf/game/account.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

using Kind = Event::Kind;

bool hides(const Sighting &sighting, Spot spot)
{
    return std::binary_search(sighting.hidden.begin(), sighting.hidden.end(), spot);
}

/// A move is concealed if the piece that makes it is hidden at either end.
bool isConcealed(const Move &move, const Sighting &before, const Sighting &after)
{
    const auto hidesMover = [&](const Sighting &sighting, Cell cell) {
        return cell != noCell && hides(sighting, {cell, move.layer}) &&
               sighting.position.at(cell, move.layer).owner == move.player;
    };
    return hidesMover(before, move.from) ||
           hidesMover(after, move.kind == MoveKind::Strike ? move.from : move.to);
}

std::optional<Event> seenPart(Event event, Layer layer, const Sighting &before,
                              const Sighting &after)
{
    const bool isSeenAfter = !hides(after, {event.cell, layer});
    if (event.kind == Kind::Removed)
        return hides(before, {event.cell, layer}) ? std::nullopt : std::optional(event);
    const bool wasSeen = event.kind == Kind::Moved && !hides(before, {event.from, layer});
    if (event.kind == Kind::Moved && wasSeen != isSeenAfter) {
        return Event{.kind = wasSeen ? Kind::Vanished : Kind::Appeared,
                     .cell = wasSeen ? event.from : event.cell,
                     .piece = event.piece};
    }
    return isSeenAfter ? std::optional(event) : std::nullopt;
}

/// Pieces that stayed where they were, while the viewer's sight changed.
void addChangesOfSight(const Sighting &seeing, const Sighting &blind, Kind kind, Account &account)
{
    for (const Spot &spot : blind.hidden) {
        const Piece &piece = seeing.position.at(spot.cell, spot.layer);
        const Piece &unseen = blind.position.at(spot.cell, spot.layer);
        if (!hides(seeing, spot) && piece.type == unseen.type && piece.owner == unseen.owner)
            account.events.push_back({.kind = kind, .cell = spot.cell, .piece = piece});
    }
}

} // namespace

Account accountFor(const Rules &rules, const Ply &ply, std::size_t ownEvents, Player viewer,
                   const Sighting &before, const Sighting &after)
{
    Account account{.isConcealed = viewer != ply.chooser && isConcealed(ply.move, before, after)};
    account.notation = account.isConcealed ? "?" : ply.truth.notation;
    for (std::size_t index = 0; index < ply.truth.events.size(); ++index) {
        const Event &event = ply.truth.events[index];
        if (event.kind == Kind::Announced) {
            if (!account.isConcealed || index >= ownEvents)
                account.events.push_back(event);
        } else if (event.piece.owner == viewer ||
                   !rules.code->pieces[event.piece.type].hiddenWhen) {
            account.events.push_back(event);
        } else if (auto seen =
                       seenPart(event, rules.pieces[event.piece.type].layer, before, after)) {
            account.events.push_back(std::move(*seen));
        }
    }
    addChangesOfSight(after, before, Kind::Appeared, account);
    addChangesOfSight(before, after, Kind::Vanished, account);
    return account;
}

} // namespace karakuri::zrf
