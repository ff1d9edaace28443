#include "runtimes/zrf/position.h"

#include "runtimes/zrf/hashing.h"
#include "runtimes/zrf/rules.h"

namespace karakuri::zrf {

namespace {

// Emptiness and zero hash to 0, so that a new position needs no first pass.

std::uint64_t hashOf(std::size_t slot, const Piece &piece)
{
    return piece.exists() ? stirred(slot, packed(piece.type, piece.owner, 0, 0) | piece.attributes)
                          : 0;
}

std::uint64_t hashOf(std::size_t slot, Number value)
{
    return value != 0 ? stirred(slot, packed(noType, 0, 0, 0) | static_cast<std::uint32_t>(value))
                      : 0;
}

} // namespace

Position::Position(const Rules &rules)
    : m_pieces(rules.board.cells.size() * rules.layers.size()),
      m_cellCount(rules.board.cells.size()), m_typeCount(rules.pieces.size())
{
    for (const Counter &counter : rules.counters)
        m_firstPool += counter.isPerPlayer ? rules.players.size() : 1;
    m_numbers.resize(m_firstPool + rules.players.size() * m_typeCount);
}

void Position::put(Cell cell, Layer layer, Piece piece)
{
    const std::size_t index = slot(cell, layer);
    m_contentHash ^= hashOf(index, m_pieces[index]) ^ hashOf(index, piece);
    m_pieces[index] = piece;
}

void Position::setCounter(std::size_t slot, Number value)
{
    m_contentHash ^= hashOf(slot, m_numbers[slot]) ^ hashOf(slot, value);
    m_numbers[slot] = value;
}

std::uint64_t Position::hash() const
{
    return stirred(m_contentHash, packed(m_progress.turn, m_progress.chainCell,
                                         m_progress.chainLayer, m_progress.chainType));
}

std::size_t Position::memoryUsed() const
{
    return sizeof(Position) + m_pieces.size() * sizeof(Piece) + m_numbers.size() * sizeof(Number);
}

} // namespace karakuri::zrf
