#include "runtimes/zrf/model/position.h"

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

std::uint64_t Position::hashOf(std::size_t slot, Number value)
{
    return value != 0
               ? hashCombine(slot, packed(noType, 0, 0, 0) | static_cast<std::uint32_t>(value))
               : 0;
}

Position::Position(const Rules &rules)
    : m_pieces(rules.board.cells.size() * rules.layers.size()),
      m_cellCount(rules.board.cells.size()), m_typeCount(rules.pieces.size())
{
    for (const Counter &counter : rules.counters)
        m_firstPool += counter.isPerPlayer ? rules.players.size() : 1;
    m_numbers.resize(m_firstPool + rules.players.size() * m_typeCount);
}

void Position::setCounter(std::size_t slot, Number value)
{
    m_contentHash ^= hashOf(slot, m_numbers[slot]) ^ hashOf(slot, value);
    m_numbers[slot] = value;
}

std::size_t Position::memoryUsed() const
{
    return sizeof(Position) + m_pieces.size() * sizeof(Piece) + m_numbers.size() * sizeof(Number);
}

} // namespace karakuri::zrf
