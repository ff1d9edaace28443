#pragma once

#include "runtimes/zrf/model/cell_set.h"

#include <array>

namespace karakuri::zrf {

struct Rules;
class Position;

/// An index into Position::pieces(): one layer of one cell.
using Slot = std::uint32_t;

/// Where each owner's and each type's pieces stand, as rows of bits. A row ends in a spare word,
/// so that the 64 slots from any slot on can be read at once.
class Occupancy {
public:
    Occupancy(const Rules &rules, const Position &position);

    static std::size_t bytesFor(const Rules &rules);

    void change(std::size_t slot, const Piece &before, const Piece &after)
    {
        // The rows are found first, or the compiler would reload the stride after each store.
        const std::array rows{ownerRow(before.owner), ownerRow(after.owner), typeRow(before.type),
                              typeRow(after.type)};
        Word *column = &m_bits[slot / flagsInWord];
        column[rows[0]] ^= bitOf(slot);
        column[rows[1]] ^= bitOf(slot);
        column[rows[2]] ^= bitOf(slot);
        column[rows[3]] ^= bitOf(slot);
    }

    /// Of a row, without the spare one.
    std::size_t words() const { return m_stride - 1; }
    /// noPlayer stands for anyone.
    const Word *ofOwner(Player owner) const { return &m_bits[ownerRow(owner)]; }
    const Word *ofType(TypeId type) const { return &m_bits[typeRow(type)]; }

    /// The 64 flags of a row from any slot on.
    static Word window(const Word *row, std::size_t first)
    {
        const std::size_t shift = first % flagsInWord;
        row += first / flagsInWord;
        return row[0] >> shift | row[1] << 1 << (flagsInWord - 1 - shift);
    }

    std::size_t cellCount() const { return m_cellCount; }
    Cell cellOf(Slot slot) const
    {
        return static_cast<Cell>(slot < m_cellCount ? slot : slot % m_cellCount);
    }

private:
    // noPlayer and noType wrap round to a row of their own. It starts clear and flips whenever a
    // slot stops or starts being empty, so it marks every piece, and change() needs no test.
    std::size_t ownerRow(Player owner) const { return static_cast<Player>(owner + 1) * m_stride; }
    std::size_t typeRow(TypeId type) const
    {
        return (m_ownerRows + static_cast<TypeId>(type + 1)) * m_stride;
    }

    Slot m_cellCount;
    std::size_t m_stride;
    std::size_t m_ownerRows;
    std::vector<Word> m_bits;
};

/// The slot of the lowest flag in a row's word.
inline Slot lowestSlot(std::size_t word, Word flags)
{
    return static_cast<Slot>(word * flagsInWord + std::countr_zero(flags));
}

} // namespace karakuri::zrf
