#include "runtimes/zrf/formats/position_text.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/game/notation.h"
#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/placement.h"
#include "runtimes/zrf/syntax/form.h"

#include <limits>
#include <utility>

namespace karakuri::zrf {

namespace {

constexpr std::string_view positionFormat = "karakuri-position";
constexpr std::string_view positionVersion = "1";
constexpr std::string_view nowhere = "-";

std::string line(const std::vector<std::string> &words)
{
    return joined(words, " ") + '\n';
}

std::string writeTurnState(const Rules &rules, const Position &position)
{
    const TurnState &turnState = position.turnState();
    const auto nameOf = [&](Cell cell) {
        return cell == noCell ? std::string(nowhere) : rules.nameOf(cell);
    };
    std::string text = line({"turn", std::to_string(turnState.turn + 1),
                             rules.players[rules.turnOf(position).chooser].name});
    if (turnState.lastTo != noCell)
        text += line({"last-move", nameOf(turnState.lastFrom), nameOf(turnState.lastTo)});
    if (turnState.isInChain()) {
        std::vector<std::string> words{"chain", nameOf(turnState.chainCell),
                                       turnState.chainType == noMoveType
                                           ? std::string(nowhere)
                                           : rules.moveTypes[turnState.chainType]};
        if (turnState.chainLayer != 0)
            words.push_back(rules.layers[turnState.chainLayer]);
        text += line(words);
    }
    return text;
}

std::string writePiece(const Rules &rules, const Piece &piece, Cell cell)
{
    std::vector<std::string> words{"piece", rules.nameOf(piece), rules.nameOf(cell)};
    const Piece fresh = rules.newPiece(piece.type, piece.owner);
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (piece.has(index) != fresh.has(index))
            words.push_back((piece.has(index) ? '+' : '-') + rules.attributes[index].name);
    }
    return line(words);
}

std::string writeNumbers(const Rules &rules, const Position &position)
{
    std::string text;
    for (const Player player : rules.playerIds()) {
        for (const TypeId type : rules.typeIds()) {
            if (const Number count = position.pool(player, type); count != 0)
                text += line({"pool", rules.players[player].name, rules.pieces[type].name,
                              std::to_string(count)});
        }
        for (const Counter &counter : rules.counters) {
            const std::string value = std::to_string(position.counter(counter.slotOf(player)));
            if (counter.isPerPlayer)
                text += line({"counter", counter.name, rules.players[player].name, value});
            else if (player == 0)
                text += line({"counter", counter.name, value});
        }
    }
    return text;
}

/// Throws a CompileError for the first thing wrong.
class Reader {
public:
    Reader(const Rules &rules, std::string_view text)
        : m_rules(rules), m_text(text), m_position(blankPosition(rules))
    {}

    Position read()
    {
        bool hasHeader = false;
        for (const std::string_view text : splitLines(m_text)) {
            m_words = wordsOf(text.substr(0, text.find(';')));
            m_next = 0;
            if (atEnd())
                continue;
            if (std::exchange(hasHeader, true))
                readLine();
            else
                readHeader();
            if (!atEnd())
                fail(take(), Message::tr("Nothing more belongs on this line"));
        }
        if (!hasHeader)
            fail(m_text, missingHeader());
        m_position.setTurnState(m_turnState);
        return std::move(m_position);
    }

private:
    static Message missingHeader()
    {
        return Message::tr("A position starts with the line %1 %2")
            .arg(positionFormat)
            .arg(positionVersion);
    }

    void readHeader()
    {
        if (const std::string_view name = take(); name != positionFormat)
            fail(name, missingHeader());
        if (const std::string_view version = take(); version != positionVersion)
            fail(version,
                 Message::tr("This position is of version %1, and only version %2 is known")
                     .arg(version)
                     .arg(positionVersion));
    }

    void readLine()
    {
        const std::string_view keyword = take();
        if (keyword == "piece") {
            readPiece();
        } else if (keyword == "pool") {
            const Player owner = name(space::players);
            const TypeId type = name(space::pieces);
            m_position.setPool(owner, type, number(0));
        } else if (keyword == "counter") {
            const Counter &counter = m_rules.counters[name(space::counters)];
            const std::size_t slot = counter.slotOf(counter.isPerPlayer ? name(space::players) : 0);
            m_position.setCounter(slot, number(std::numeric_limits<Number>::min()));
        } else if (keyword == "turn") {
            readTurn();
        } else if (keyword == "last-move") {
            m_turnState.lastFrom = accept(nowhere) ? noCell : cell();
            m_turnState.lastTo = cell();
        } else if (keyword == "chain") {
            m_turnState.chainCell = cell();
            m_turnState.chainType =
                atEnd() || accept(nowhere) ? noMoveType : name(space::moveTypes);
            m_turnState.chainLayer = atEnd() ? 0 : name(space::layers);
        } else {
            fail(keyword, Message::tr("A line of a position starts with piece, pool, counter, "
                                      "turn, last-move or chain"));
        }
    }

    /// Several cells may follow, and the attributes are those of all of them.
    void readPiece()
    {
        const Player owner = name(space::players);
        Piece piece = m_rules.newPiece(name(space::pieces), owner);
        std::vector<Cell> cells{cell()};
        while (!atEnd()) {
            const char sign = m_words[m_next].front();
            if ((sign != '+' && sign != '-') || m_rules.findCell(m_words[m_next]))
                cells.push_back(cell());
            else
                piece.set(lookUp(space::attributes, take().substr(1)), sign == '+');
        }
        for (const Cell place : cells)
            m_position.put(place, m_rules.pieces[piece.type].layer, piece);
    }

    /// A number, a player's name for that player's first turn, or both.
    void readTurn()
    {
        const std::vector<Turn> &turns = m_rules.turns;
        const bool isNumbered = !atEnd() && parseInteger(m_words[m_next]);
        std::size_t index = isNumbered ? number(1) - 1 : 0;
        const Player chooser = isNumbered && atEnd() ? noPlayer : name(space::players);
        while (!isNumbered && index < turns.size() && turns[index].chooser != chooser)
            ++index;
        if (index >= turns.size() || (chooser != noPlayer && turns[index].chooser != chooser))
            fail(m_words[1], Message::tr("The turn order has no such turn"));
        m_turnState.turn = static_cast<std::uint16_t>(index);
    }

    template <typename Id>
    Id name(const NameSpace<Id> &space)
    {
        return lookUp(space, take());
    }

    Cell cell()
    {
        const Cell found = name(space::cells);
        if (m_rules.board.cells[found].isKilled)
            fail(m_words[m_next - 1], space::cells.unknown.arg(m_words[m_next - 1]));
        return found;
    }

    template <typename Id>
    Id lookUp(const NameSpace<Id> &space, std::string_view word) const
    {
        const NameTable<Id> &table = m_rules.code->names.*space.table;
        if (!table.contains(word))
            throw CompileError{
                errorAt(word, space.unknown.arg(word)).suggesting(nearestName(word, table.all()))};
        return *table.find(word);
    }

    Number number(Number least)
    {
        const std::string_view word = take();
        const std::optional<std::int64_t> value = parseInteger(word);
        if (!value || !std::in_range<Number>(*value) || *value < least)
            fail(word, Message::tr("A whole number from %1 to 2147483647 belongs here").arg(least));
        return static_cast<Number>(*value);
    }

    bool atEnd() const { return m_next == m_words.size(); }

    bool accept(std::string_view word)
    {
        const bool isThere = !atEnd() && m_words[m_next] == word;
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    // Inside take(), lupdate would file this under the wrong context.
    static Message missingWord() { return Message::tr("Something is missing after this"); }

    std::string_view take()
    {
        if (atEnd())
            fail(m_words.back(), missingWord());
        return m_words[m_next++];
    }

    Diagnostic errorAt(std::string_view word, Message message) const
    {
        const auto begin = static_cast<Offset>(word.data() - m_text.data());
        return Diagnostic::error({begin, static_cast<Offset>(begin + word.size())},
                                 std::move(message));
    }

    [[noreturn]] void fail(std::string_view word, Message message) const
    {
        throw CompileError{errorAt(word, std::move(message))};
    }

    const Rules &m_rules;
    std::string_view m_text;
    Position m_position;
    TurnState m_turnState;
    std::vector<std::string_view> m_words;
    std::size_t m_next = 0;
};

} // namespace

std::string writePosition(const Rules &rules, const Position &position)
{
    std::string text = line({std::string(positionFormat), std::string(positionVersion)}) +
                       writeTurnState(rules, position);
    for (const Placement &placed : placementsIn(rules, position))
        text += writePiece(rules, placed.piece, placed.cell);
    return text + writeNumbers(rules, position);
}

Result<Position, Diagnostic> readPosition(const Rules &rules, std::string_view text)
{
    try {
        return Reader(rules, text).read();
    } catch (CompileError &error) {
        return std::move(error.diagnostic);
    }
}

} // namespace karakuri::zrf
