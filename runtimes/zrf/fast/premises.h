#pragma once

#include "runtimes/zrf/fast/occupancy.h"

namespace karakuri::zrf {

/// The slots that some walks have read.
struct Reads {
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
    void take(const Reads &reads, const Occupancy &occupancy, std::span<const Piece> pieces);

    /// False until some have been taken.
    bool hold(const Occupancy &occupancy, std::span<const Piece> pieces) const
    {
        for (const Tenancy &tenancy : m_tenancies) {
            if (pieces[tenancy.slot] != tenancy.piece)
                return false;
        }
        const Word *occupied = occupancy.ofOwner(noPlayer);
        Word intruders = 0;
        for (const Vacancies &vacancies : m_vacancies)
            intruders |= occupied[vacancies.word] & vacancies.slots;
        return intruders == 0 && !m_tenancies.empty();
    }

    std::size_t memoryUsed() const;

private:
    struct Tenancy {
        Slot slot = 0;
        Piece piece;
    };
    /// Most slots are empty, and those are checked 64 at a time.
    struct Vacancies {
        std::size_t word = 0;
        Word slots = 0;
    };

    std::vector<Tenancy> m_tenancies; ///< a piece's own slot is always one
    std::vector<Vacancies> m_vacancies;
};

} // namespace karakuri::zrf
