#include "runtimes/zrf/fast/read_set.h"

namespace karakuri::zrf {

void ReadSet::assign(const ReadLog &reads, const Occupancy &occupancy,
                     std::span<const Piece> pieces)
{
    constexpr std::size_t usualCount = 8;
    m_occupants.clear();
    m_emptySlots.clear();
    m_occupants.reserve(usualCount);
    const Word *occupied = occupancy.ofOwner(noPlayer);
    for (std::size_t word = 0; word < reads.slots.size(); ++word) {
        forEachFlag(word, reads.slots[word] & occupied[word], [&](Slot slot) {
            m_occupants.push_back({slot, pieces[slot]});
        });
        m_emptySlots.add(word, reads.slots[word] & ~occupied[word]);
    }
}

std::size_t ReadSet::memoryUsed() const
{
    return m_occupants.capacity() * sizeof(Occupant) + m_emptySlots.memoryUsed();
}

} // namespace karakuri::zrf
