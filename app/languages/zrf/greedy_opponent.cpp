#include "app/languages/zrf/opponent.h"
#include "runtimes/zrf/game.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace karakuri::zrf {

namespace {

constexpr double victory = 1e9;
/// Buying keeps the turn, so whatever is worth buying comes before any move.
constexpr double purchase = 1e6;
/// In worth for each unit of price.
constexpr double leastBargain = 0.6;
constexpr std::size_t maxMovesTried = 120;

double worthOf(const Rules &rules, TypeId type)
{
    const PieceInfo &piece = rules.pieces[type];
    return piece.worth.value_or(piece.isDummy ? 0 : 1);
}

/// Calls `visit(cell, piece)` for everything on the board.
template <typename Visit>
void forEachPiece(const Rules &rules, const Position &position, const Visit &visit)
{
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        for (Cell cell = 0; cell < rules.board.cells.size(); ++cell) {
            if (position.at(cell, layer).exists())
                visit(cell, position.at(cell, layer));
        }
    }
}

double worthTo(Player player, const Rules &rules, const Piece &piece)
{
    if (!piece.exists() || rules.players[piece.owner].isNeutral)
        return 0;
    return piece.owner == player ? worthOf(rules, piece.type) : -worthOf(rules, piece.type);
}

double balance(const Rules &rules, const Position &position, Player player)
{
    double sum = 0;
    forEachPiece(rules, position,
                 [&](Cell, const Piece &piece) { sum += worthTo(player, rules, piece); });
    return sum;
}

double spoils(const Rules &rules, const Position &position, const Move &move)
{
    double sum = 0;
    for (const Cell cell : capturedCells(position, move))
        sum -= worthTo(move.player, rules, position.at(cell));
    return sum;
}

/// From -1 to 1: how much nearer the move brings its piece to an enemy.
double advance(const Situation &situation, const Move &move)
{
    const std::vector<CellInfo> &cells = situation.rules->board.cells;
    const auto distanceFrom = [&](Cell start) {
        double nearest = victory;
        forEachPiece(*situation.rules, situation.position, [&](Cell cell, const Piece &piece) {
            const Rectangle &a = cells[start].rectangle;
            const Rectangle &b = cells[cell].rectangle;
            if (worthTo(move.player, *situation.rules, piece) < 0)
                nearest = std::min(nearest, std::hypot(a.left - b.left, a.top - b.top));
        });
        return nearest;
    };
    const double before = distanceFrom(move.from);
    const double after = distanceFrom(move.to);
    return (before - after) / std::max({before, after, 1.0});
}

/// Each piece of a kind is worth less than the last, which makes for a mixed army.
double bargain(const Situation &situation, const Move &move)
{
    const Rules &rules = *situation.rules;
    const TypeId type = rules.shop[move.item].type;
    if (type == noType)
        return 0;
    int owned = 0;
    forEachPiece(rules, situation.position, [&](Cell, const Piece &piece) {
        owned += piece.type == type && piece.owner == move.player ? 1 : 0;
    });
    const double worth = rules.pieces[type].worth.value_or(move.price);
    return worth / std::max(1, move.price) / (1 + owned / 3.0);
}

double scoreAtAGlance(const Situation &situation, const Move &move)
{
    if (move.kind == MoveKind::Purchase) {
        const double ratio = bargain(situation, move);
        return ratio >= leastBargain ? purchase * ratio : -purchase;
    }
    return spoils(*situation.rules, situation.position, move) +
           (move.kind == MoveKind::Travel ? advance(situation, move) / 2 : 0);
}

double scoreByTrying(Game game, const Move &move, Player player, const Allowance &allowance)
{
    game.play(move, allowance);
    if (const std::optional<Outcome> &outcome = game.outcome(); outcome && !outcome->isDraw())
        return outcome->winner == player ? victory : -victory;

    double bestReply = 0;
    for (const Move &reply : game.legalMoves())
        bestReply = std::max(bestReply, spoils(game.rules(), game.position(), reply));
    return balance(game.rules(), game.position(), player) +
           (game.turn().chooser == player ? bestReply : -bestReply);
}

class GreedyOpponent : public Opponent {
public:
    std::size_t choose(const Situation &situation,
                       const std::atomic<bool> &cancelled) const override
    {
        // With things hidden, a game played out on the view could end where the true one does not.
        const Rules &rules = *situation.rules;
        const Allowance allowance{.cancelled = &cancelled};
        std::optional<Game> trial;
        if (!rules.hidesPieces && rules.shop.empty() && situation.moves.size() <= maxMovesTried)
            trial.emplace(situation.rules, situation.position, allowance);

        std::mt19937_64 random(situation.seed);
        std::uniform_real_distribution<double> whim(0, 0.1);
        std::vector<double> scores;
        for (const Move &move : situation.moves) {
            if (cancelled)
                return 0;
            scores.push_back(whim(random) +
                             (trial ? scoreByTrying(*trial, move, situation.player, allowance)
                                    : scoreAtAGlance(situation, move)));
        }
        return std::max_element(scores.begin(), scores.end()) - scores.begin();
    }

    bool acceptsDraw(const Situation &situation) const override
    {
        return balance(*situation.rules, situation.position, situation.player) < 0;
    }
};

} // namespace

const Opponent &greedyOpponent()
{
    static const GreedyOpponent opponent;
    return opponent;
}

} // namespace karakuri::zrf
