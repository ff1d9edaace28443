#pragma once

#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/fast/sparse_bitset.h"

namespace karakuri::zrf {

/// The slots that some walks have read.
struct ReadLog {
    std::vector<Word> slots;
    bool isComplete = true; ///< false once a walk has depended on anything besides slots

    void note(Slot slot) { slots[slot / flagsInWord] |= bitOf(slot); }
    void clear()
    {
        std::fill(slots.begin(), slots.end(), 0);
        isComplete = true;
    }
};

/// What stood on the slots that some walks read. While it stands there, they would go the same way.
class ReadSet {
public:
    void assign(const ReadLog &reads, const Occupancy &occupancy, std::span<const Piece> pieces);

    bool isUnchanged(const Occupancy &occupancy, std::span<const Piece> pieces) const
    {
        for (const Occupant &occupant : m_occupants) {
            if (pieces[occupant.slot] != occupant.piece)
                return false;
        }
        return !m_emptySlots.intersects(occupancy.ofOwner(noPlayer));
    }

    std::size_t memoryUsed() const;

private:
    struct Occupant {
        Slot slot = 0;
        Piece piece;
    };

    std::vector<Occupant> m_occupants;
    SparseBitset m_emptySlots; ///< most slots are empty, and are checked 64 at a time
};

} // namespace karakuri::zrf
