#include "runtimes/zrf/game/observation.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

using Kind = Event::Kind;

bool hides(const Visibility &visibility, Spot spot)
{
    return std::binary_search(visibility.hidden.begin(), visibility.hidden.end(), spot);
}

/// A move is concealed if the piece that makes it is hidden at either end.
bool isConcealed(const Move &move, const Visibility &before, const Visibility &after)
{
    const auto hidesMover = [&](const Visibility &visibility, Cell cell) {
        return cell != noCell && hides(visibility, {cell, move.layer}) &&
               visibility.position.at(cell, move.layer).owner == move.player;
    };
    return hidesMover(before, move.from) ||
           hidesMover(after, move.kind == MoveKind::Strike ? move.from : move.to);
}

std::optional<Event> seenPart(Event event, Layer layer, const Visibility &before,
                              const Visibility &after)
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
void addChangesOfSight(const Visibility &seeing, const Visibility &blind, Kind kind,
                       Observation &observation)
{
    for (const Spot &spot : blind.hidden) {
        const Piece &piece = seeing.position.at(spot.cell, spot.layer);
        const Piece &unseen = blind.position.at(spot.cell, spot.layer);
        if (!hides(seeing, spot) && piece.type == unseen.type && piece.owner == unseen.owner)
            observation.events.push_back({.kind = kind, .cell = spot.cell, .piece = piece});
    }
}

} // namespace

Observation observe(const Rules &rules, const Ply &ply, std::size_t ownEvents, Player viewer,
                    const Visibility &before, const Visibility &after)
{
    Observation observation{.isConcealed =
                                viewer != ply.chooser && isConcealed(ply.move, before, after)};
    observation.notation = observation.isConcealed ? "?" : ply.truth.notation;
    for (std::size_t index = 0; index < ply.truth.events.size(); ++index) {
        const Event &event = ply.truth.events[index];
        if (event.kind == Kind::Announced) {
            if (!observation.isConcealed || index >= ownEvents)
                observation.events.push_back(event);
        } else if (event.piece.owner == viewer ||
                   !rules.code->pieces[event.piece.type].hiddenWhen) {
            observation.events.push_back(event);
        } else if (auto seen =
                       seenPart(event, rules.pieces[event.piece.type].layer, before, after)) {
            observation.events.push_back(std::move(*seen));
        }
    }
    addChangesOfSight(after, before, Kind::Appeared, observation);
    addChangesOfSight(before, after, Kind::Vanished, observation);
    return observation;
}

} // namespace karakuri::zrf
