#include "runtimes/zrf/kit/new_game.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/kit/rules_text.h"
#include "runtimes/zrf/syntax/parser.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace karakuri::zrf {

namespace {

using Spot = BoardPlan::Spot;

constexpr std::string_view gamePattern = R"(; {reading}
; {adding}

{header}

(game
  (title {title})
  (description
    {description})

  (players {players})
  (turn-order {players})
  (board
    {board})

  (board-setup{setup})

{body})
)";

constexpr std::string_view draughtsPattern = R"(  (move-priorities jumping stepping)

  (piece
    (name Man)
    (help {man-help})
    (image Red "art/draughts/red-man.svg" White "art/draughts/white-man.svg")
    (moves
      (move-type jumping) {man-jumps}
      (move-type stepping) {man-steps}))

  (piece
    (name King)
    (help {king-help})
    (image Red "art/draughts/red-king.svg" White "art/draughts/white-king.svg")
    (moves
      (move-type jumping) ({ways} jump)
      (move-type stepping) ({ways} step-to-empty)))

  (loss-condition (Red White) stalemated)
  (draw-condition (Red White) repetition))";

/// In place of {hex}, a board of hexagons has the library's prefix for its directions.
struct Chessman {
    char letter;
    std::string_view name;
    Message help;
    std::string_view moves;
};

const Chessman chessmen[] = {
    {'Q', "Queen", Message::tr("Slides in any direction"), "({hex}all-round slide)"},
    {'C', "Chancellor", Message::tr("Slides straight, or leaps like a knight"),
     "({hex}straight slide) ({hex}knightwise leap)"},
    {'A', "Archbishop", Message::tr("Slides diagonally, or leaps like a knight"),
     "({hex}diagonally slide) ({hex}knightwise leap)"},
    {'R', "Rook", Message::tr("Slides straight"), "({hex}straight {rook-slide})"},
    {'B', "Bishop", Message::tr("Slides diagonally"), "({hex}diagonally slide)"},
    {'N', "Knight", Message::tr("Leaps one step straight and one diagonally, over anything"),
     "({hex}knightwise leap)"},
    {'K', "King", Message::tr("Steps in any direction, but never into check"),
     "({hex}all-round {king-step}){castling}"},
    {'P', "Pawn", Message::tr("Steps forwards, and captures to either side of that"),
     "(pawn-moves (add {promotions})){double-step}"},
};

/// By size: the rows of the near side, from its own edge, with a letter or a dot for each file.
using Arrays = std::map<int, std::vector<std::string_view>>;

const Arrays squareChessArrays = {
    {5, {"RNBQK", "PPPPP"}},         {6, {"RNQKNR", "PPPPPP"}},
    {7, {"RNBKQNR", "PPPPPPP"}},     {8, {"RNBQKBNR", "PPPPPPPP"}},
    {9, {"RNBQKCNBR", "PPPPPPPPP"}}, {10, {"RNABQKBCNR", "PPPPPPPPPP"}}};
const Arrays hexChessArrays = {
    {4, {".PNBKP.", "..PRP..", "...P..."}},
    {5, {".PRQBKRP.", "..PNBNP..", "...PBP...", "....P...."}},
    {6, {".PRNQBKNRP.", "..P..B..P..", "...P.B.P...", "....P.P....", ".....P....."}}};
const Arrays shogiArrays = {{5, {"KGSBR", "P...."}},
                            {6, {"KGSNBR", "P....."}},
                            {9, {"LNSGKGSNL", ".B.....R.", "PPPPPPPPP"}}};

struct ShogiMan {
    char letter;
    std::string_view name;
    std::string_view promoted; ///< unless the library knows it
};

constexpr ShogiMan shogiMen[] = {{'K', "King", ""},
                                 {'G', "Gold", ""},
                                 {'S', "Silver", "Promoted-Silver"},
                                 {'N', "Knight", "Promoted-Knight"},
                                 {'L', "Lance", "Promoted-Lance"},
                                 {'B', "Bishop", "Horse"},
                                 {'R', "Rook", "Dragon"},
                                 {'P', "Pawn", ""}};

std::vector<int> sizesBetween(int least, int most)
{
    std::vector<int> sizes(most - least + 1);
    std::iota(sizes.begin(), sizes.end(), least);
    return sizes;
}

class GameWriter {
public:
    explicit GameWriter(const GameOrder &order)
        : m_order(order), m_isHexagon(order.kind.shape == BoardShape::Hexagon),
          m_plan(order.kind.shape, order.size, order.kind.family == GameFamily::Shogi)
    {}

    std::string chess()
    {
        const auto &array = (m_isHexagon ? hexChessArrays : squareChessArrays).at(m_order.size);
        const bool castles = !m_isHexagon && m_order.size >= 8;
        std::vector<std::string> promotions;
        for (const Chessman &man : chessmen) {
            if (muster(array, man.letter, man.name) && !isOneOf(man.letter, U"KP"))
                promotions.emplace_back(man.name);
        }
        std::string board = m_plan.clauses("Black");
        std::string doubleStep = castles ? "\n      (double-step)" : "";
        if (m_isHexagon && m_order.size == 6) {
            board += zoneOfStarts("pawn-start", m_army.back().second);
            doubleStep = "\n      (double-step-from pawn-start)";
        }
        const std::string castling =
            m_order.size < 10 ? " (castle e) (castle w)" : " (wide-castle e) (wide-castle w)";
        const std::map<std::string, std::string> words{
            {"hex", m_isHexagon ? "hex-" : ""},
            {"rook-slide", castles ? "rook-slide" : "slide"},
            {"king-step", castles ? "king-step" : "step"},
            {"castling", castles ? castling : ""},
            {"promotions", joined(promotions, " ")},
            {"double-step", doubleStep}};

        std::string body;
        for (const Chessman &man : chessmen) {
            if (!contains(promotions, man.name) && !isOneOf(man.letter, U"KP"))
                continue;
            body += "  (piece\n    (name " + std::string(man.name) + ")\n    (help " +
                    prose(man.help) + ")\n";
            if (castles && isOneOf(man.letter, U"KR"))
                body += "    (attribute moved? false)\n";
            body += "    (moves " + filledIn(man.moves, words) + "))\n\n";
        }
        return game(plainHeader("chess"), {"White", "Black"}, board,
                    armies({"White", "Black"}, false), body + "  (checkmate-wins White Black)");
    }

    std::string shogi()
    {
        std::vector<std::string> pieces;
        std::vector<std::string> demotions{"(define demotions"};
        for (const ShogiMan &man : shogiMen) {
            if (!muster(shogiArrays.at(m_order.size), man.letter, man.name))
                continue;
            pieces.push_back("(shogi-" + lowerCased(man.name) + ')');
            if (!man.promoted.empty())
                demotions.push_back("(demotes " + std::string(man.promoted) + ' ' +
                                    std::string(man.name) + ')');
        }
        const int depth = m_order.size / 3;
        const std::string board = m_plan.clauses("White") + "\n    (hand-position)" +
                                  farRanks("promotion-zone", {"Black", "White"}, depth);
        return game(plainHeader("shogi") + "\n\n" + wrapped(demotions, 2) + ')', {"Black", "White"},
                    board, armies({"Black", "White"}, true),
                    "  " + wrapped(pieces, 2) + "\n\n  (shogi-rules Black White)");
    }

    std::string draughts()
    {
        const int rows = m_isHexagon ? m_order.size / 2 : m_order.size / 2 - 1;
        m_army.emplace_back("Man", m_plan.spotsWhere([&](Spot spot) {
            const int height = m_plan.cellsBelow(spot);
            const bool isUsed = m_isHexagon ? m_plan.cellsAbove(spot) - height > 3
                                            : (spot.column + height) % 2 == 0;
            return height < rows && isUsed;
        }));
        const auto forwards = [&](const std::string &way) {
            return filledIn(m_isHexagon ? "({way} nw) ({way} n) ({way} ne)"
                                        : "({way} nw) ({way} ne)",
                            {{"way", way}});
        };
        return game(
            plainHeader("draughts"), {"Red", "White"},
            m_plan.clauses("White") + farRanks("crowning-row", {"Red", "White"}, 1),
            armies({"Red", "White"}, true),
            filledIn(draughtsPattern,
                     {{"man-help", prose(Message::tr("Steps and jumps forwards"))},
                      {"king-help", prose(Message::tr("Steps and jumps, forwards or backwards"))},
                      {"man-jumps", forwards("man-jump")},
                      {"man-steps", forwards("man-step")},
                      {"ways", m_isHexagon ? "hex-straight" : "diagonally"}}));
    }

    std::string placing() const
    {
        const bool makesRows = m_order.kind.shape == BoardShape::Square;
        const std::size_t cells = m_plan.spotsWhere([](Spot) { return true; }).size();
        const std::string pool = " (Stone off " + std::to_string((cells + 1) / 2) + "))";
        std::string header = makesRows ? "(version \"2.0\")" : "(extensions 1)";
        header += "\n(include \"karakuri/boards\")\n(include \"karakuri/moves\")";
        std::string board = m_plan.clauses();
        std::string body = "  (piece\n    (name Stone)\n    (help " +
                           prose(Message::tr("Goes on any empty cell, and stays there")) +
                           ")\n    (drops (drop)))\n\n";
        if (makesRows) {
            header += "\n\n(define row (relative-config Stone";
            for (int stone = 1; stone < std::clamp(m_order.size - 1, 3, 5); ++stone)
                header += " $1 Stone";
            header += "))";
            body += "  (win-condition (Red Blue) (or (row n) (row ne) (row e) (row se)))";
        } else {
            connect(board, body);
        }
        return game(header, {"Red", "Blue"}, board, "\n    (Red" + pool + "\n    (Blue" + pool,
                    body);
    }

    /// The example itself, with another title and size, and without its variants. The translations
    /// of what goes are in blocks of their own.
    std::string energyChess() const
    {
        const std::string &text = m_order.energyChess;
        std::vector<Diagnostic> none;
        std::vector<TextEdit> edits;
        const Syntax root = parse(text, 0, none);
        const auto game = std::ranges::find(root.items, "game", &Syntax::head);
        // The variants follow it, with their comments, and then the translations.
        std::string tail;
        for (auto form = game; form != root.items.end(); ++form) {
            if (form->head() == "define" && !form->items[1].text.starts_with("variants-in-"))
                tail +=
                    "\n\n" + text.substr(form->range.begin, form->range.end - form->range.begin);
        }
        edits.push_back({{game->range.end, static_cast<Offset>(text.size())}, tail + '\n'});
        for (const Syntax &clause : game->items) {
            if (clause.head() == "title")
                edits.push_back({clause.items[1].range, inQuotes(m_order.title)});
            else if (clause.head() == "parameter" && clause.items[1].text == "size")
                edits.push_back({clause.items[2].range, std::to_string(m_order.size)});
        }
        return applyEdits(text, edits);
    }

private:
    /// The near one first.
    using Sides = std::array<std::string, 2>;

    static std::string plainHeader(const std::string &library)
    {
        return "(version \"2.0\")\n(include \"karakuri/" + library + "\")";
    }

    std::string prose(const Message &message) const
    {
        std::vector<std::string> words;
        const std::string text = message.translated(m_order.translate);
        for (const std::string_view word : split(text, ' '))
            words.emplace_back(word);
        return inQuotes(wrapped(words, 4));
    }

    std::string game(const std::string &header, const Sides &sides, const std::string &board,
                     const std::string &setup, const std::string &body) const
    {
        const Message reading = Message::tr("Press F12 on a name to read its code.");
        const Message adding = Message::tr("Game > Add a Piece writes a new piece for you.");
        return filledIn(gamePattern, {{"reading", reading.translated(m_order.translate)},
                                      {"adding", adding.translated(m_order.translate)},
                                      {"header", header},
                                      {"title", inQuotes(m_order.title)},
                                      {"description", prose(m_order.kind.rules)},
                                      {"players", joined(sides, " ")},
                                      {"board", board},
                                      {"setup", setup},
                                      {"body", body}});
    }

    /// Adds the array's pieces of one letter to the army. False if it has none.
    bool muster(const std::vector<std::string_view> &array, char letter, std::string_view name)
    {
        std::vector<Spot> spots = m_plan.spotsWhere([&](Spot spot) {
            const auto height = static_cast<std::size_t>(m_plan.cellsBelow(spot));
            return height < array.size() && array[height][spot.column] == letter;
        });
        if (spots.empty())
            return false;
        m_army.emplace_back(name, std::move(spots));
        return true;
    }

    /// The far army is the near one turned round, or else its mirror image.
    std::string armies(const Sides &sides, bool isTurned) const
    {
        std::string text;
        for (const bool isFar : {false, true}) {
            std::vector<std::string> words;
            for (const auto &[name, spots] : m_army) {
                words.push_back('(' + name);
                for (const Spot spot : spots) {
                    const Spot far = isTurned ? m_plan.turned(spot) : m_plan.mirrored(spot);
                    const std::string cell = m_plan.nameOf(isFar ? far : spot);
                    // A short list stays on one line.
                    if (std::ssize(spots) <= m_plan.width())
                        words.back() += ' ' + cell;
                    else
                        words.push_back(cell);
                }
                words.back() += ')';
            }
            text += "\n    (" + sides[isFar] + "\n      " + wrapped(words, 6) + ')';
        }
        return text;
    }

    std::string farRanks(const std::string &name, const Sides &sides, int depth) const
    {
        return m_plan.zone(name, sides[0], [&](Spot it) { return m_plan.cellsAbove(it) < depth; }) +
               m_plan.zone(name, sides[1], [&](Spot it) { return m_plan.cellsBelow(it) < depth; });
    }

    std::string zoneOfStarts(const std::string &name, const std::vector<Spot> &starts) const
    {
        return m_plan.zone(name, "White", [&](Spot it) { return contains(starts, it); }) +
               m_plan.zone(name, "Black",
                           [&](Spot it) { return contains(starts, m_plan.mirrored(it)); });
    }

    /// On a rhombus each player has two edges, and on a triangle both have all three.
    void connect(std::string &board, std::string &body) const
    {
        const int last = m_plan.width() - 1;
        const auto isAtBottom = [&](Spot it) { return it.row == last; };
        const auto isAtRight = [&](Spot it) { return it.column == last; };
        if (m_order.kind.shape == BoardShape::Triangle) {
            board += m_plan.zone("left-edge", "Red Blue",
                                 [&](Spot it) { return it.column + it.row == last; }) +
                     m_plan.zone("right-edge", "Red Blue", isAtRight) +
                     m_plan.zone("bottom-edge", "Red Blue", isAtBottom);
            body += "  (win-condition (Red Blue)\n"
                    "    (connected Stone (e se sw) left-edge right-edge bottom-edge))";
            return;
        }
        board += m_plan.zone("one-edge", "Red", [](Spot it) { return it.row == 0; }) +
                 m_plan.zone("other-edge", "Red", isAtBottom) +
                 m_plan.zone("one-edge", "Blue", [](Spot it) { return it.column == 0; }) +
                 m_plan.zone("other-edge", "Blue", isAtRight);
        body += "  (region edges (title " + prose(Message::tr("Edges")) + ")\n" +
                "    (where (or (in-zone? one-edge) (in-zone? other-edge))))\n"
                "  (win-condition (Red Blue) (connected Stone (e se sw) one-edge other-edge))";
    }

    const GameOrder &m_order;
    bool m_isHexagon;
    BoardPlan m_plan;
    std::vector<std::pair<std::string, std::vector<Spot>>> m_army; ///< of the near side
};

} // namespace

Message titleOf(GameFamily family)
{
    switch (family) {
    case GameFamily::Chess: return Message::tr("Chess");
    case GameFamily::Shogi: return Message::tr("Shogi");
    case GameFamily::Draughts: return Message::tr("Draughts");
    case GameFamily::Placing: return Message::tr("Placing and connecting");
    case GameFamily::EnergyChess: return Message::tr("Energy chess");
    }
    return {};
}

const std::vector<GameKind> &gameKinds()
{
    using enum GameFamily;
    using enum BoardShape;
    static const Message squares = Message::tr("Squares");
    static const Message hexagons = Message::tr("Hexagons");
    static const Message chess =
        Message::tr("Checkmate the other king. A pawn that reaches the far edge promotes.");
    static const Message draughts =
        Message::tr("Take or block all of the other side's pieces. Jumping is compulsory, and a "
                    "man who reaches the far edge is crowned.");
    static const std::vector<GameKind> kinds = {
        {Chess, Square, squares, chess, sizesBetween(5, 10), 8},
        {Chess, Cylinder, Message::tr("Cylinder"),
         Message::tr("Checkmate the other king. The left and right edges of the board are joined."),
         sizesBetween(6, 10), 8},
        {Chess, Hexagon, hexagons, chess, sizesBetween(4, 6), 6},
        {Shogi,
         Square,
         squares,
         Message::tr("Checkmate the other king. A piece that you capture becomes yours, to drop on "
                     "an empty square. To give mate by dropping a pawn loses."),
         {5, 6, 9},
         9},
        {Draughts, Square, squares, draughts, {6, 8, 10, 12}, 8},
        {Draughts, Hexagon, hexagons, draughts, sizesBetween(4, 7), 5},
        {Placing, Rhombus, Message::tr("Rhombus of hexagons"),
         Message::tr("Take turns to place a stone. Red joins the top edge to the bottom with a "
                     "chain, and Blue the left edge to the right."),
         sizesBetween(3, 19), 9},
        {Placing, Triangle, Message::tr("Triangle of hexagons"),
         Message::tr(
             "Take turns to place a stone. The first to join all three edges with one group wins."),
         sizesBetween(4, 19), 11},
        {Placing, Square, squares,
         Message::tr("Take turns to place a stone. The first with five in a row wins. On a board "
                     "of 5 it takes four, and on a smaller one three."),
         sizesBetween(3, 19), 11},
        {EnergyChess, Square, squares,
         Message::tr(
             "The board starts empty. Generators make energy, and energy buys everything else."),
         sizesBetween(7, 21), 9},
    };
    return kinds;
}

std::string writeGame(const GameOrder &order)
{
    GameWriter writer(order);
    switch (order.kind.family) {
    case GameFamily::Chess: return writer.chess();
    case GameFamily::Shogi: return writer.shogi();
    case GameFamily::Draughts: return writer.draughts();
    case GameFamily::Placing: return writer.placing();
    case GameFamily::EnergyChess: return writer.energyChess();
    }
    return {};
}

} // namespace karakuri::zrf
