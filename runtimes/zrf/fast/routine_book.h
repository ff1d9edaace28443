#pragma once

#include "runtimes/zrf/fast/routine.h"
#include "runtimes/zrf/fast/scans.h"

namespace karakuri::zrf {

/// noPlayer, the owner of an empty slot, has a bit too.
constexpr Word ownerBit(Player owner)
{
    return Word{1} << owner % 64;
}

/// What the words of rule code mean to one mover.
struct Outlook {
    std::array<Word, 4> owners{};    ///< by Side; see ownerBit()
    std::vector<const Cell *> links; ///< by direction: where it leads from each cell
};

/// The routines of one set of rules. Each is made when it is first wanted, and stays where it is.
class RoutineBook {
public:
    explicit RoutineBook(const Rules &rules);

    const Routine &routineOf(BlockId block)
    {
        return m_routines[block] ? *m_routines[block] : lower(block);
    }
    Scans &scans() { return m_scans; }

    const Outlook &outlookOf(Player mover) const { return m_outlooks[mover]; }
    /// By cell, for a dimension's name.
    const Number *coordinatesOn(std::size_t dimension);

private:
    const Routine &lower(BlockId block);

    const Board &m_board;
    const Code &m_code;
    std::vector<std::unique_ptr<Routine>> m_routines; ///< by block
    std::size_t m_bytes = 0;
    Scans m_scans;
    std::vector<Outlook> m_outlooks;
    std::vector<std::vector<Number>> m_coordinates;
};

} // namespace karakuri::zrf
