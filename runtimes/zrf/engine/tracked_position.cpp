#include "runtimes/zrf/engine/tracked_position.h"

#include "runtimes/zrf/model/expression.h"

#include <cassert>

namespace karakuri::zrf {

void revert(Position &position, std::span<const Change> changes)
{
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
        if (change->cell == noCell)
            position.setCounter(change->slot, change->number);
        else
            position.put(change->cell, change->layer, change->piece);
    }
}

[[gnu::always_inline]] inline void TrackedPosition::place(Cell cell, Layer layer, Piece piece)
{
    const Piece before = m_position.at(cell, layer);
    const std::size_t slot = m_position.slot(cell, layer);
    m_position.put(cell, layer, piece);
    if (m_occupancy)
        m_occupancy->change(slot, before, piece);
}

void TrackedPosition::rewind(const Checkpoint &checkpoint)
{
    assert(checkpoint.changes <= m_changes.size());
    for (; m_changes.size() > checkpoint.changes; m_changes.pop_back()) {
        if (const Change &change = m_changes.back(); change.cell == noCell)
            m_position.setCounter(change.slot, change.number);
        else
            place(change.cell, change.layer, change.piece);
    }
    m_position.setTurnState(checkpoint.turnState);
}

void TrackedPosition::put(Cell cell, Layer layer, Piece piece)
{
    // Filled in place, since copying a struct that was just written in parts stalls the processor.
    Change &change = m_changes.emplace_back();
    change.cell = cell;
    change.layer = layer;
    change.piece = m_position.at(cell, layer);
    place(cell, layer, piece);
}

void TrackedPosition::setCounter(std::size_t slot, Number value)
{
    m_changes.push_back(
        {.slot = static_cast<std::uint32_t>(slot), .number = m_position.counter(slot)});
    m_position.setCounter(slot, value);
}

void TrackedPosition::carryOut(const Move &move)
{
    if (move.kind == MoveKind::Drop)
        addToPool({move.type, move.player}, -1);

    if (move.segments.size() == 1)
        shift(move.segments.front(), move.player);
    else
        shiftTogether(move);
    if (move.effects.empty())
        return;
    for (const bool capturing : {false, true}) {
        for (const Effect &effect : move.effects) {
            if ((effect.kind == Effect::Kind::Capture) == capturing)
                apply(effect);
        }
    }
}

void TrackedPosition::apply(const Effect &effect)
{
    using enum Effect::Kind;
    Piece piece = effect.kind == SetCounter ? Piece{} : m_position.at(effect.cell, effect.layer);
    if (!piece.exists() && effect.kind != SetCounter && effect.kind != Create)
        return;
    switch (effect.kind) {
    case SetCounter: return setCounter(effect.subject, effect.value);
    case Create:
        return land({noCell, effect.cell, effect.layer},
                    m_rules.newPiece(effect.type(), static_cast<Player>(effect.value)));
    case Capture: return capture(effect.cell, effect.layer);
    case ChangeType: return changeType(effect.cell, effect.layer, effect.type());
    case ChangeOwner: piece.owner = static_cast<Player>(effect.value); break;
    case Flip: piece.owner = m_rules.opponentOf(piece.owner); break;
    case SetAttribute: piece.set(effect.subject, effect.value != 0); break;
    }
    replace(effect.cell, effect.layer, piece);
}

void TrackedPosition::log(Event event)
{
    if (m_events)
        m_events->push_back(std::move(event));
}

inline Piece TrackedPosition::travellerOf(const Segment &segment, Player player) const
{
    return segment.from == noCell ? m_rules.newPiece(segment.becomes, player)
                                  : m_position.at(segment.from, segment.layer);
}

inline void TrackedPosition::vacate(const Segment &segment)
{
    if (segment.from != noCell && (!segment.isCopy || segment.from == segment.to))
        put(segment.from, segment.layer, {});
}

void TrackedPosition::shift(const Segment &segment, Player player)
{
    const Piece traveller = travellerOf(segment, player);
    vacate(segment);
    if (traveller.exists())
        land(segment, traveller);
}

/// All are lifted before any is put down, so that pieces can swap places.
void TrackedPosition::shiftTogether(const Move &move)
{
    m_lifted.clear();
    for (const Segment &segment : move.segments)
        m_lifted.push_back(travellerOf(segment, move.player));
    for (const Segment &segment : move.segments)
        vacate(segment);
    for (std::size_t index = 0; index < m_lifted.size(); ++index) {
        if (m_lifted[index].exists())
            land(move.segments[index], m_lifted[index]);
    }
}

void TrackedPosition::land(const Segment &segment, Piece piece)
{
    if (m_position.at(segment.to, segment.layer).exists())
        capture(segment.to, segment.layer);
    put(segment.to, segment.layer, piece);
    if (segment.from == noCell || segment.isCopy)
        log(Event::Kind::Placed, noCell, segment.to, piece);
    else if (segment.from != segment.to)
        log(Event::Kind::Moved, segment.from, segment.to, piece);
    if (segment.becomes != noType)
        changeType(segment.to, segment.layer, segment.becomes);
}

void TrackedPosition::capture(Cell cell, Layer layer)
{
    const Piece piece = m_position.at(cell, layer);
    put(cell, layer, {});
    m_captured.push_back(piece);
    if (m_rules.options.recycleCaptures)
        addToPool(piece, 1);
    log(Event::Kind::Removed, noCell, cell, piece);
}

void TrackedPosition::replace(Cell cell, Layer layer, Piece piece)
{
    if (piece == m_position.at(cell, layer))
        return;
    put(cell, layer, piece);
    log(Event::Kind::Changed, noCell, cell, piece);
}

void TrackedPosition::changeType(Cell cell, Layer layer, TypeId type)
{
    const Piece piece = m_position.at(cell, layer);
    if (piece.type == type)
        return;
    if (m_rules.options.recyclePromotions)
        addToPool(piece, 1);
    replace(cell, layer, m_rules.newPiece(type, piece.owner));
}

/// A pool that is full stays so.
void TrackedPosition::addToPool(const Piece &piece, Number amount)
{
    const std::size_t slot = m_position.poolSlot(piece.owner, piece.type);
    const Number count = m_position.counter(slot);
    setCounter(slot, calculate(Operator::Add, count, amount).value_or(count));
}

} // namespace karakuri::zrf
