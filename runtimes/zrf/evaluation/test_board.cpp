#include "runtimes/zrf/evaluation/test_board.h"

#include "runtimes/core/language/contains.h"

namespace karakuri::zrf {

namespace {

template <typename Item>
void addOnce(std::vector<Item> &items, Item item)
{
    if (!contains(items, item))
        items.push_back(item);
}

} // namespace

std::vector<Cell> victimsOf(const Position &position, const Move &move)
{
    std::vector<Cell> cells = capturedCells(position, move);
    if (move.kind == MoveKind::Travel && move.to != move.from)
        addOnce(cells, move.to);
    std::erase_if(cells, [&](Cell cell) {
        const Piece &victim = position.at(cell, move.layer);
        return !victim.exists() || victim.owner == move.player;
    });
    return cells;
}

TestBoard::TestBoard(const Rules &rules, const Allowance &allowance)
    : m_rules(rules), m_engine(rules, blankPosition(rules), allowance),
      m_board(m_engine.interpreter().position()), m_empty(m_board.checkpoint())
{}

void TestBoard::clear()
{
    m_board.rewind(m_empty);
    m_engine.interpreter().renewAllowance();
}

void TestBoard::put(Cell cell, const Piece &piece)
{
    m_board.put(cell, m_rules.pieces[piece.type].layer, piece);
}

void TestBoard::fill(const Piece &piece)
{
    for (const Cell cell : cells())
        put(cell, piece);
}

TestBoard::Findings TestBoard::run(const Piece &piece, Cell cell, std::span<const BlockId> blocks,
                                   std::initializer_list<Cell> guests, const Piece &guest)
{
    const TrackedPosition::Checkpoint before = m_board.checkpoint();
    for (const Cell place : guests)
        put(place, guest);
    put(cell, piece);
    m_moves.clear();
    Sink sink{.moves = &m_moves};
    for (const BlockId block : blocks)
        m_engine.interpreter().interpret({block, piece.owner, cell}, sink);
    Findings findings;
    for (const Move &move : m_moves.moves())
        note(move, cell, findings);
    m_board.rewind(before);
    return findings;
}

void TestBoard::note(const Move &move, Cell cell, Findings &findings) const
{
    for (const Cell taken : victimsOf(*m_board, move))
        addOnce(findings.taken, taken);
    if (move.kind != MoveKind::Travel || move.from != cell || move.to == cell)
        return;
    addOnce(findings.reached, move.to);
    for (const Segment &segment : move.segments) {
        if (segment.from == cell && segment.becomes != noType)
            addOnce(findings.promotions, segment.becomes);
    }
    for (const Effect &effect : move.effects) {
        if (effect.kind == Effect::Kind::ChangeType && effect.cell == move.to)
            addOnce(findings.promotions, effect.type());
    }
}

} // namespace karakuri::zrf
