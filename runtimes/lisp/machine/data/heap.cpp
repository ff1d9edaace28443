#include "runtimes/lisp/machine/data/heap.h"

#include <cstring>

namespace karakuri::lisp {

namespace {

constexpr std::uint32_t longestGap = 1024;
/// A heap that is nearly full is collected more often rather than allowed to pass this.
constexpr std::int64_t mostCellsInUse = 4'000'000;
constexpr std::uint32_t cellsPerMegabyte = (1U << 20U) / sizeof(Heap::Cell);
/// Larger heaps get room for any size at once, since moving them would hold up the window.
constexpr std::uint32_t largestSmallHeap = 2 * cellsPerMegabyte;
constexpr std::uint32_t fullCapacity = mostCellsInUse + cellsPerMegabyte;

} // namespace

Heap::Heap(const Heap &other)
    : m_next(other.m_next), m_gapEnd(other.m_gapEnd), m_allowance(other.m_allowance),
      m_marks(other.m_marks)
{
    const bool isPrepared = other.m_spare.cells && other.m_spare.capacity >= extent();
    copyCells(other, isPrepared ? std::exchange(other.m_spare, {}) : blockFor(extent()));
}

bool Heap::prepareCopy()
{
    if (extent() <= largestSmallHeap || m_spare.claimed >= extent())
        return true;
    if (m_spare.capacity < extent())
        m_spare = blockFor(extent());
    const std::uint32_t count = std::min(cellsPerMegabyte, extent() - m_spare.claimed);
    std::fill_n(&m_spare.cells[m_spare.claimed], count, Cell{});
    m_spare.claimed += count;
    return false;
}

std::size_t Heap::memoryUsed() const
{
    return std::size_t{extent()} * sizeof(Cell) + m_marks.size() * sizeof(std::uint64_t);
}

void Heap::clearMarks()
{
    std::ranges::fill(m_marks, 0);
}

std::size_t Heap::finishCollection(std::size_t rootCount)
{
    while (!m_marks.empty() && m_marks.back() == 0)
        m_marks.pop_back();
    std::int64_t live = 0;
    for (const std::uint64_t marks : m_marks)
        live += std::popcount(marks);

    m_next = m_gapEnd = 0;
    const std::int64_t inProportion = 2 * (live + static_cast<std::int64_t>(rootCount));
    m_allowance = std::max(leastAllowance, std::min(inProportion, mostCellsInUse - live));
    return static_cast<std::size_t>(live);
}

Heap::Block Heap::blockFor(std::uint32_t cells)
{
    const std::uint32_t capacity = cells > largestSmallHeap ? std::max(cells, fullCapacity) : cells;
    return {std::make_unique_for_overwrite<Cell[]>(capacity), capacity};
}

/// Live cells that were made between calls lie among dead bindings, so most gaps are a few cells
/// long and end in the group in which they start.
void Heap::findGap()
{
    const std::uint32_t group = m_gapEnd / cellsPerGroup;
    const std::uint64_t ahead =
        group < m_marks.size() ? m_marks[group] >> m_gapEnd % cellsPerGroup : 0;
    const std::uint64_t beyondGap = ahead & (ahead + 1);
    if (beyondGap == 0)
        return findLongGap();
    m_next = m_gapEnd + static_cast<std::uint32_t>(std::countr_one(ahead));
    m_gapEnd += static_cast<std::uint32_t>(std::countr_zero(beyondGap));
    m_allowance -= m_gapEnd - m_next;
}

void Heap::findLongGap()
{
    m_next = firstFrom(m_gapEnd, false, extent());
    if (m_next == extent()) {
        if (m_next + longestGap > m_capacity)
            copyCells(*this, blockFor(2 * (m_next + longestGap)));
        m_marks.resize(m_marks.size() + longestGap / cellsPerGroup);
    }
    m_gapEnd = firstFrom(m_next, true, std::min(extent(), m_next + longestGap));
    m_allowance -= m_gapEnd - m_next;
}

std::uint32_t Heap::firstFrom(std::uint32_t cell, bool marked, std::uint32_t end) const
{
    while (cell < end) {
        const std::uint64_t marks = m_marks[cell / cellsPerGroup];
        if (const std::uint64_t wanted = (marked ? marks : ~marks) >> cell % cellsPerGroup)
            return std::min(end, cell + static_cast<std::uint32_t>(std::countr_zero(wanted)));
        cell += cellsPerGroup - cell % cellsPerGroup;
    }
    return end;
}

bool Heap::isInUse(std::size_t group) const
{
    return group * cellsPerGroup < m_next || m_marks[group] != 0;
}

void Heap::copyCells(const Heap &from, Block block)
{
    for (std::size_t group = 0; group < from.m_marks.size(); ++group) {
        const std::size_t first = group * cellsPerGroup;
        if (from.isInUse(group))
            std::memcpy(&block.cells[first], &from.m_cells[first], cellsPerGroup * sizeof(Cell));
    }
    m_cells = std::move(block.cells);
    m_capacity = block.capacity;
}

} // namespace karakuri::lisp
