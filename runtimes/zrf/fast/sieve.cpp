#include "runtimes/zrf/fast/sieve.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

bool isTestOfCell(const Expression &test)
{
    const Expression::Op op = test.op;
    return test.location.kind == Location::Kind::Cursor &&
           (op <= Expression::Op::Neutral || op == Expression::Op::IsPiece ||
            op == Expression::Op::InZone || op == Expression::Op::Attribute ||
            op == Expression::Op::InRegion || op == Expression::Op::Property);
}

bool isDecidedBySieve(const Expression &condition)
{
    if (condition.op != Expression::Op::Not && condition.op != Expression::Op::And &&
        condition.op != Expression::Op::Or)
        return condition.op == Expression::Op::Constant || isTestOfCell(condition);
    return std::all_of(condition.operands.begin(), condition.operands.end(), isDecidedBySieve);
}

/// `passing` gives the flags of the cells that pass in one word. It is told which are of interest.
template <typename Passing>
inline void keepWords(CellSet &cells, bool answer, const Passing &passing)
{
    const Word flip = answer ? 0 : ~Word{0};
    const std::span<Word> words = cells.words();
    for (std::size_t word = 0; word < words.size(); ++word)
        words[word] &= words[word] == 0 ? 0 : passing(word, words[word]) ^ flip;
}

} // namespace

/// Erases cells on which the condition does not give the answer.
bool Sieve::keep(const Expression &condition, bool answer, Player mover, CellSet &cells)
{
    // A region that no cell needs must not be worked out, for its code may fail.
    if (cells.isEmpty())
        return true;
    m_interpreter.spend(std::ssize(cells.words()));
    switch (condition.op) {
    case Expression::Op::Constant:
        if ((condition.subject != 0) != answer)
            cells.clear();
        return true;
    case Expression::Op::Not: return keep(condition.operands.front(), !answer, mover, cells);
    case Expression::Op::And:
    case Expression::Op::Or: {
        if (answer == (condition.op == Expression::Op::And))
            return keepEach(condition, answer, mover, cells);
        CellSet others = cells;
        if (!keepEach(condition, !answer, mover, others))
            return false;
        cells.erase(others);
        return true;
    }
    default:
        return isTestOfCell(condition) &&
               keepTested(condition, answer != condition.isNegated, mover, cells);
    }
}

bool Sieve::keepEach(const Expression &connective, bool answer, Player mover, CellSet &cells)
{
    for (const Expression &operand : connective.operands) {
        if (!keep(operand, answer, mover, cells))
            return false;
    }
    return true;
}

bool Sieve::keepTested(const Expression &test, bool answer, Player mover, CellSet &cells)
{
    const Rules &rules = m_interpreter.rules();
    const Position &position = *m_interpreter.position();
    const std::size_t firstSlot = position.slot(Cell{}, test.layer);
    const auto keepSet = [&](const CellSet &set) {
        keepWords(cells, answer, [&](std::size_t word, Word) { return set.words()[word]; });
    };
    const auto keepRow = [&](const Word *row, bool isSet) {
        keepWords(cells, isSet, [&](std::size_t word, Word) {
            return Occupancy::window(row, firstSlot + word * flagsInWord);
        });
    };
    const auto keepPieces = [&](const auto &passes) {
        keepWords(cells, answer, [&](std::size_t word, Word flags) {
            flags &=
                Occupancy::window(m_occupancy.ofOwner(noPlayer), firstSlot + word * flagsInWord);
            Word passing = 0;
            forEachFlag(word, flags, [&](std::uint32_t cell) {
                passing |= passes(position.pieces()[firstSlot + cell]) ? bitOf(cell) : 0;
            });
            return passing;
        });
    };

    switch (test.op) {
    case Expression::Op::Empty: keepRow(m_occupancy.ofOwner(noPlayer), !answer); break;
    case Expression::Op::Friend: keepRow(m_occupancy.ofOwner(mover), answer); break;
    case Expression::Op::IsPiece: keepRow(m_occupancy.ofType(TypeId(test.subject)), answer); break;
    case Expression::Op::InZone: keepSet(rules.board.zones[test.subject].cells[mover]); break;
    case Expression::Op::InRegion: {
        const Player player = m_interpreter.playerMeant(test.player, mover);
        if (m_interpreter.isFilling(test.subject, player))
            return false;
        keepSet(m_interpreter.region(test.subject, player));
        break;
    }
    case Expression::Op::Enemy:
        keepPieces([&](const Piece &piece) { return m_interpreter.isEnemy(piece, mover); });
        break;
    case Expression::Op::Neutral:
        keepPieces([&](const Piece &piece) { return rules.players[piece.owner].isNeutral; });
        break;
    case Expression::Op::Attribute:
        keepPieces([&](const Piece &piece) { return piece.has(test.subject); });
        break;
    default:
        keepPieces([&](const Piece &piece) {
            return m_interpreter.code().pieces[piece.type].properties[test.subject] != 0;
        });
        break;
    }
    return true;
}

std::span<const Statement> gateOf(const Code &code, const Block &block)
{
    const auto isGate = [&](const Statement &statement) {
        return block.role == Block::Role::Purchase && statement.op == Statement::Op::Verify &&
               isDecidedBySieve(statement.argument);
    };
    const auto first = code.statements.begin() + block.entry;
    return {first, std::find_if_not(first, code.statements.end(), isGate)};
}

} // namespace karakuri::zrf
