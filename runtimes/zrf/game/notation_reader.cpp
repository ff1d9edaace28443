#include "runtimes/zrf/game/notation.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/game/algebraic.h"
#include "runtimes/zrf/model/code.h"

#include <algorithm>
#include <set>

namespace karakuri::zrf {

namespace {

/// A move's parts, each spelled in one standard way.
using Parts = std::set<std::string>;

/// Since a piece or a cell can be called almost anything, each word is looked up by its place.
class PartReader {
public:
    PartReader(const Names &names, std::string_view text) : m_names(names), m_words(wordsOf(text))
    {}

    std::optional<Parts> read()
    {
        if (word(0) == "partial" && parseInteger(word(1)))
            take(2, "partial");
        while (m_next < m_words.size()) {
            if (!readPart())
                return std::nullopt;
        }
        return std::move(m_parts);
    }

private:
    bool readPart()
    {
        if (isSegment()) {
            m_arrival = word(3);
            take(4, word(0) + ' ' + word(1) + (word(2) == "+" ? " + " : " - ") + word(3));
        } else if (isPlacement()) {
            m_arrival = word(2);
            take(3, word(0) + ' ' + word(1) + ' ' + word(2));
        } else if (isCellAction()) {
            take(2, word(0) + ' ' + word(1));
        } else if (word(0) == "@" && isCell(1) && !word(3).empty()) {
            take(4, "@ " + word(1) + ' ' + word(3));
        } else if (word(0) == "=" && !word(1).empty()) {
            readChange();
        } else if (word(0).starts_with('#')) {
            ++m_next;
        } else {
            return false;
        }
        return true;
    }

    void readChange()
    {
        const std::string change = "= " + word(1) + ' ';
        if (word(2) != "on" || !isCell(3))
            return take(2, change + m_arrival);
        take(4, change + word(3));
        while (isCell(0) && !isSegment() && !isPlacement() && !isCellAction())
            take(1, change + word(0));
    }

    bool isSegment() const
    {
        return m_names.pieces.contains(word(0)) && isCell(1) && isCell(3) &&
               (word(2) == "-" || word(2) == "x" || word(2) == "+");
    }
    bool isPlacement() const
    {
        return m_names.players.contains(word(0)) && m_names.pieces.contains(word(1)) && isCell(2);
    }
    bool isCellAction() const { return (word(0) == "x" || word(0) == "flip") && isCell(1); }
    bool isCell(std::size_t ahead) const { return m_names.cells.contains(word(ahead)); }

    std::string word(std::size_t ahead) const
    {
        return m_next + ahead < m_words.size() ? std::string(m_words[m_next + ahead]) : "";
    }

    void take(std::size_t words, std::string part)
    {
        m_parts.insert(std::move(part));
        m_next += words;
    }

    const Names &m_names;
    std::vector<std::string_view> m_words;
    std::size_t m_next = 0;
    std::string m_arrival;
    Parts m_parts;
};

std::optional<Move> readEnding(const Game &game, std::string_view text)
{
    const std::vector<std::string_view> words = wordsOf(text);
    if (text == "Draw")
        return Move::agreedDraw();
    if (text == "Resign")
        return Move::resignation(game.turn().chooser);
    if (words.size() == 2 && words[0] == "Resign" && game.rules().findPlayer(words[1]))
        return Move::resignation(*game.rules().findPlayer(words[1]));
    return std::nullopt;
}

/// What a person would type: "e2-e4", "e2e4", or for a drop only "e4".
bool fitsLoosely(const Rules &rules, const Move &move, std::string_view text)
{
    if (move.to == noCell)
        return equalsIgnoringCase(text, "pass");
    const std::string &to = rules.nameOf(move.to);
    if (move.from == noCell)
        return text == to;
    const std::string &from = rules.nameOf(move.from);
    if (text.size() < from.size() + to.size() || !text.starts_with(from) || !text.ends_with(to))
        return false;
    const std::string_view sign =
        trimmed(text.substr(from.size(), text.size() - from.size() - to.size()));
    return sign.empty() || (move.ownNotation.empty() && (sign == "-" || sign == "x"));
}

/// Whether the text has all of the move's parts, but for some that only keep the books.
bool lacksOnlyBookkeeping(const Parts &text, const Parts &move)
{
    return std::ranges::includes(move, text) && std::ranges::all_of(move, [&](const auto &part) {
               return text.contains(part) || part == "partial" || part.starts_with("@ ");
           });
}

/// The indexes of the legal moves that the text can mean, in the strictest way that any can.
std::vector<std::size_t> movesFitting(const Game &game, std::string_view text)
{
    const Rules &rules = game.rules();
    const std::optional<Parts> wanted = PartReader(rules.code->names, text).read();
    std::vector<std::size_t> loosely;
    std::vector<std::size_t> abridged;
    for (std::size_t index = 0; index < game.legalMoves().size(); ++index) {
        const std::string &notation = game.notations()[index];
        std::optional<Parts> parts =
            wanted ? PartReader(rules.code->names, notation).read() : std::nullopt;
        if (parts && parts == wanted)
            return {index};
        if (parts ? !text.empty() && lacksOnlyBookkeeping(*wanted, *parts)
                  : abridge(rules, notation) == text)
            abridged.push_back(index);
        const bool lacksOnlyMarker = parts && parts->erase("partial") != 0 && parts == wanted;
        if (lacksOnlyMarker || fitsLoosely(rules, game.legalMoves()[index], text))
            loosely.push_back(index);
    }
    if (!loosely.empty())
        return loosely;
    return abridged.empty() ? findAlgebraic(game, text) : abridged;
}

} // namespace

Result<Move> readMove(const Game &game, std::string_view text)
{
    const std::vector<Move> &moves = game.legalMoves();
    const std::vector<std::string> &notations = game.notations();
    if (const auto exact = std::find(notations.begin(), notations.end(), text);
        exact != notations.end())
        return moves[exact - notations.begin()];
    if (std::optional<Move> ending = readEnding(game, text))
        return *ending;

    const std::vector<std::size_t> fitting = movesFitting(game, text);
    if (fitting.size() == 1)
        return moves[fitting.front()];
    if (fitting.size() > 1) {
        return Message::tr("%1 could be several moves, such as %2 or %3")
            .arg(text)
            .arg(notations[fitting[0]])
            .arg(notations[fitting[1]]);
    }
    return Message::tr("%1 is not a legal move for %2")
        .arg(text)
        .arg(game.rules().shownPlayer(game.turn().chooser));
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t begin = text.find_first_not_of(blanks); begin != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(blanks, begin), text.size());
        words.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(blanks, end);
    }
    return words;
}

} // namespace karakuri::zrf
