#include "runtimes/zrf/engine/occupancy.h"

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

namespace {

std::size_t strideFor(const Rules &rules)
{
    return (rules.board.cells.size() * rules.layers.size() + flagsInWord - 1) / flagsInWord + 1;
}

} // namespace

Occupancy::Occupancy(const Rules &rules, const Position &position)
    : m_cellCount(static_cast<Slot>(rules.board.cells.size())), m_stride(strideFor(rules)),
      m_ownerRows(rules.players.size() + 1), m_bits(bytesFor(rules) / sizeof(Word))
{
    for (std::size_t slot = 0; slot < position.pieces().size(); ++slot) {
        if (const Piece &piece = position.pieces()[slot]; piece.exists())
            change(slot, {}, piece);
    }
}

std::size_t Occupancy::bytesFor(const Rules &rules)
{
    return (rules.players.size() + 1 + rules.pieces.size() + 1) * strideFor(rules) * sizeof(Word);
}

} // namespace karakuri::zrf
