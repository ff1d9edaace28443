#include "runtimes/zrf/debugger/carry_over.h"

#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/game/why_not.h"
#include "runtimes/zrf/model/code.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// The same move in the terms of other rules, or the name that they lack.
Result<Move> translated(const Move &move, const Rules &from, const Rules &to)
{
    Move result{.kind = move.kind};
    for (Cell Move::*end : {&Move::from, &Move::to}) {
        if (move.*end == noCell)
            continue;
        const std::optional<Cell> cell = to.findCell(from.nameOf(move.*end));
        if (!cell)
            return Message::tr("The board no longer has a position %1").arg(from.nameOf(move.*end));
        result.*end = *cell;
    }
    if (move.type != noType) {
        const std::optional<TypeId> type = to.findType(from.pieces[move.type].name);
        if (!type)
            return Message::tr("There is no longer a piece %1").arg(from.pieces[move.type].name);
        result.type = *type;
    }
    if (move.item != noItem) {
        const std::string &name = from.shop[move.item].name;
        const std::optional<ItemId> item = to.code->names.items.find(name);
        if (!item)
            return Message::tr("%1 is no longer for sale").arg(name);
        result.item = *item;
    }
    return result;
}

Result<Move, Diagnostic> counterpartOf(const Ply &ply, const Rules &oldRules, const Game &game)
{
    if (game.fault())
        return *game.fault();
    if (game.outcome()) {
        return Diagnostic::error(game.outcome()->range,
                                 Message::tr("The game is over before it: %1")
                                     .arg(describe(game.rules(), *game.outcome())));
    }
    const std::string &chooser = game.rules().players[game.turn().chooser].name;
    if (chooser != oldRules.players[ply.chooser].name)
        return Diagnostic::error({}, Message::tr("That turn now belongs to %1").arg(chooser));
    if (const Result<Move> namesake = game.findMove(ply.truth.notation))
        return *namesake;

    const Result<Move> wanted = translated(ply.move, oldRules, game.rules());
    if (!wanted)
        return Diagnostic::error({}, wanted.error());
    const auto isAlike = [&](const Move &move) {
        return move.kind == wanted->kind && move.type == wanted->type &&
               move.item == wanted->item && move.from == wanted->from && move.to == wanted->to;
    };
    const std::vector<Move> &moves = game.legalMoves();
    const auto alike = std::ranges::count_if(moves, isAlike);
    if (alike == 1)
        return *std::ranges::find_if(moves, isAlike);
    if (alike > 1)
        return Diagnostic::error(
            {},
            Message::tr("There are now several ways to make it, and none is the way it was made"));
    return whyNot(game, {wanted->from, wanted->to,
                         wanted->kind == MoveKind::Drop ? wanted->type : noType, wanted->item});
}

} // namespace

CarryOver carryOver(const Game &old, const std::shared_ptr<const Rules> &rules,
                    const std::optional<Position> &start, const Allowance &allowance)
{
    CarryOver result{Game(rules, start, allowance)};
    for (std::size_t index = 0; index < old.plyCount() && !result.obstacle; ++index) {
        const Result<Move, Diagnostic> move =
            counterpartOf(old.ply(index), old.rules(), result.game);
        Game next = result.game;
        if (move)
            next.play(*move, allowance);
        result.obstacle = move ? next.fault() : move.error();
        if (!result.obstacle)
            result.game = std::move(next);
    }
    return result;
}

std::optional<Game> carryOverPosition(const Game &old, std::size_t plies,
                                      const std::shared_ptr<const Rules> &rules,
                                      const Allowance &allowance)
{
    const auto position =
        readPosition(*rules, writePosition(old.rules(), old.positionAfter(plies)));
    return position ? std::optional(Game(rules, *position, allowance)) : std::nullopt;
}

} // namespace karakuri::zrf
