#pragma once

#include "runtimes/zrf/model/hashing.h"
#include "runtimes/zrf/model/ids.h"

#include <span>
#include <vector>

namespace karakuri::zrf {

struct Rules;

/// Whose turn it is and how far it has got.
struct TurnState {
    std::uint16_t turn = 0; ///< an index into Rules::turns
    Cell lastFrom = noCell;
    Cell lastTo = noCell;
    Cell chainCell = noCell; ///< where the piece stands that must go on after a partial move
    Layer chainLayer = 0;
    MoveType chainType = noMoveType;

    bool isInChain() const { return chainCell != noCell; }
    bool operator==(const TurnState &) const = default;
};

/// Everything on which the legal moves depend.
class Position {
public:
    Position() = default;
    /// An empty board, with empty pools and every counter at 0.
    explicit Position(const Rules &rules);

    const Piece &at(Cell cell, Layer layer = 0) const { return m_pieces[slot(cell, layer)]; }
    /// A piece belongs on the layer of its type. Piece{} clears the place.
    void put(Cell cell, Layer layer, Piece piece)
    {
        const std::size_t index = slot(cell, layer);
        m_contentHash ^= hashOf(index, m_pieces[index]) ^ hashOf(index, piece);
        m_pieces[index] = piece;
    }
    /// By slot(). They stay at one address.
    std::span<const Piece> pieces() const { return m_pieces; }
    std::size_t slot(Cell cell, Layer layer) const { return layer * m_cellCount + cell; }

    Number pool(Player player, TypeId type) const { return m_numbers[poolSlot(player, type)]; }
    void setPool(Player player, TypeId type, Number count)
    {
        setCounter(poolSlot(player, type), count);
    }

    /// Takes Counter::slotOf(), or poolSlot(), since a pool is one more counter.
    Number counter(std::size_t slot) const { return m_numbers[slot]; }
    void setCounter(std::size_t slot, Number value);
    std::size_t poolSlot(Player player, TypeId type) const
    {
        return m_firstPool + player * m_typeCount + type;
    }

    const TurnState &turnState() const { return m_turnState; }
    void setTurnState(const TurnState &turnState) { m_turnState = turnState; }

    /// Kept up to date by every change. It leaves out the last move, as repetition does.
    std::uint64_t hash() const
    {
        return hashCombine(m_contentHash, packed(m_turnState.turn, m_turnState.chainCell,
                                                 m_turnState.chainLayer, m_turnState.chainType));
    }
    std::size_t memoryUsed() const;

    bool operator==(const Position &) const = default;

private:
    // Emptiness and zero hash to 0, so that a new position needs no first pass.
    static std::uint64_t hashOf(std::size_t slot, const Piece &piece)
    {
        return piece.exists()
                   ? hashCombine(slot, packed(piece.type, piece.owner, 0, 0) | piece.attributes)
                   : 0;
    }
    static std::uint64_t hashOf(std::size_t slot, Number value);

    std::vector<Piece> m_pieces;
    std::vector<Number> m_numbers;
    std::size_t m_cellCount = 0;
    std::size_t m_typeCount = 0;
    std::size_t m_firstPool = 0;
    std::uint64_t m_contentHash = 0;
    TurnState m_turnState;
};

} // namespace karakuri::zrf
