#pragma once

#include "runtimes/lisp/machine/data/value.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

namespace karakuri::lisp {

/// Cells that never move. There is no sweep: after a collection has marked the live cells, new ones
/// are handed out from the gaps between the marks, lowest first.
///
/// The heap never collects of its own accord. It grows and says that a collection is due, so that
/// nobody has to protect a value from an allocation.
class Heap {
public:
    struct Cell {
        Value car;
        Value cdr;
    };

    static constexpr std::size_t mostLiveCells = 3'000'000;

    Heap() = default;
    /// Copies only the parts that are in use.
    Heap(const Heap &other);
    Heap &operator=(const Heap &) = delete;
    /// Touches one more megabyte for the next copy, since the system can take 4 ms to supply one.
    /// Returns true once the copy has all that it needs.
    bool prepareCopy();

    Cell &operator[](Value pair) { return m_cells[pair.index()]; }
    const Cell &operator[](Value pair) const { return m_cells[pair.index()]; }
    template <typename Number>
    Number unbox(Value boxed) const
    {
        return std::bit_cast<Number>(m_cells[boxed.index()]);
    }

    std::uint32_t allocate(Cell contents)
    {
        if (!hasContiguous(1)) [[unlikely]]
            findGap();
        m_cells[m_next] = contents;
        return m_next++;
    }
    Value pair(Value car, Value cdr) { return Value::pair(allocate({car, cdr})); }
    /// Whether the next cells to be handed out lie side by side.
    bool hasContiguous(std::size_t length) const { return m_gapEnd - m_next >= length; }
    /// Gives the index of the first. The caller has checked hasContiguous(), and fills them all.
    std::uint32_t takeContiguous(std::size_t length)
    {
        return std::exchange(m_next, m_next + static_cast<std::uint32_t>(length));
    }

    /// No index is this high, so a longer chain of cells is a circle.
    std::uint32_t extent() const
    {
        return static_cast<std::uint32_t>(m_marks.size()) * cellsPerGroup;
    }
    std::size_t memoryUsed() const;

    bool isCollectionDue() const { return m_allowance < 0; }
    void askForCollection() { m_allowance = std::min<std::int64_t>(m_allowance, -1); }
    /// Brings the next collection nearer, for memory outside the heap that it would free.
    void charge(std::size_t bytes)
    {
        m_allowance -= static_cast<std::int64_t>(bytes / sizeof(Cell));
    }
    /// Whether work that cannot stop for a collection has taken more than could ever be kept.
    bool isExhausted() const { return m_allowance < -static_cast<std::int64_t>(mostLiveCells); }

    void clearMarks();
    /// Says whether the cell was not yet marked.
    bool mark(std::uint32_t cell)
    {
        if (isMarked(cell))
            return false;
        m_marks[cell / cellsPerGroup] |= std::uint64_t{1} << cell % cellsPerGroup;
        return true;
    }
    bool isMarked(std::uint32_t cell) const
    {
        return cell < extent() && (m_marks[cell / cellsPerGroup] >> cell % cellsPerGroup & 1U) != 0;
    }
    /// Frees the cells that are not marked, and returns how many are.
    std::size_t finishCollection(std::size_t rootCount);

private:
    struct Block {
        std::unique_ptr<Cell[]> cells;
        std::uint32_t capacity = 0;
        std::uint32_t claimed = 0; ///< cells that have been written to
    };

    static constexpr std::uint32_t cellsPerGroup = 64;
    static constexpr std::int64_t leastAllowance = 32'768;

    static Block blockFor(std::uint32_t cells);
    void findGap();
    void findLongGap();
    std::uint32_t firstFrom(std::uint32_t cell, bool marked, std::uint32_t end) const;
    bool isInUse(std::size_t group) const;
    void copyCells(const Heap &from, Block block);

    std::unique_ptr<Cell[]> m_cells;
    std::uint32_t m_capacity = 0;
    std::uint32_t m_next = 0;
    std::uint32_t m_gapEnd = 0;
    std::int64_t m_allowance = leastAllowance; ///< cells until the next collection
    std::vector<std::uint64_t> m_marks;        ///< a word for each group of cells
    mutable Block m_spare;                     ///< which the next copy takes
};

} // namespace karakuri::lisp
