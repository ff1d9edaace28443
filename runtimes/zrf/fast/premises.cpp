#include "runtimes/zrf/fast/premises.h"

namespace karakuri::zrf {

void Premises::take(const ReadLog &reads, const Occupancy &occupancy, std::span<const Piece> pieces)
{
    constexpr std::size_t usualCount = 8;
    m_tenancies.clear();
    m_vacancies.clear();
    m_tenancies.reserve(usualCount);
    const Word *occupied = occupancy.ofOwner(noPlayer);
    for (std::size_t word = 0; word < reads.slots.size(); ++word) {
        forEachFlag(word, reads.slots[word] & occupied[word], [&](Slot slot) {
            m_tenancies.push_back({slot, pieces[slot]});
        });
        m_vacancies.add(word, reads.slots[word] & ~occupied[word]);
    }
}

std::size_t Premises::memoryUsed() const
{
    return m_tenancies.capacity() * sizeof(Tenancy) + m_vacancies.memoryUsed();
}

} // namespace karakuri::zrf
