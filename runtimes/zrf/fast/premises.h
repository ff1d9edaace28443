#pragma once

#include "runtimes/zrf/engine/occupancy.h"
#include "runtimes/zrf/fast/sparse_flags.h"

namespace karakuri::zrf {

/// The slots that some walks have read.
struct ReadLog {
    std::vector<Word> slots;
    bool areAll = true; ///< false once a walk has depended on anything besides slots

    void note(Slot slot) { slots[slot / flagsInWord] |= bitOf(slot); }
    void clear()
    {
        std::fill(slots.begin(), slots.end(), 0);
        areAll = true;
    }
};

/// What stood on the slots that some walks read. While it stands there, they would go the same way.
class Premises {
public:
    void take(const ReadLog &reads, const Occupancy &occupancy, std::span<const Piece> pieces);

    bool hold(const Occupancy &occupancy, std::span<const Piece> pieces) const
    {
        for (const Tenancy &tenancy : m_tenancies) {
            if (pieces[tenancy.slot] != tenancy.piece)
                return false;
        }
        return !m_vacancies.meets(occupancy.ofOwner(noPlayer));
    }

    std::size_t memoryUsed() const;

private:
    struct Tenancy {
        Slot slot = 0;
        Piece piece;
    };

    std::vector<Tenancy> m_tenancies;
    SparseFlags m_vacancies; ///< most slots are empty, and are checked 64 at a time
};

} // namespace karakuri::zrf
