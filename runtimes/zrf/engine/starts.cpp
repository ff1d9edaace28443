#include "runtimes/zrf/engine/starts.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

void addMoves(const Code &code, TypeId type, Cell cell, const Turn &turn,
              std::vector<Start> &starts)
{
    for (const BlockId id : code.pieces[type].moves) {
        if (code.blocks[id].fits(turn.moveType))
            starts.push_back({id, turn.mover, cell});
    }
}

void addEntries(Interpreter &interpreter, const std::vector<BlockId> &blocks, Number price,
                std::vector<Start> &starts)
{
    const Rules &rules = interpreter.rules();
    const Turn &turn = interpreter.turn();
    for (const BlockId id : blocks) {
        const Block &block = interpreter.code().blocks[id];
        if (!block.fits(turn.moveType))
            continue;
        interpreter.spend(std::ssize(rules.board.cells));
        for (const Cell cell : rules.board.cellIds()) {
            if (entersOn(rules, block, turn.mover, cell))
                starts.push_back({id, turn.mover, cell, price});
        }
    }
}

} // namespace

void listStarts(Interpreter &interpreter, bool isShopOpen, std::vector<Start> &starts)
{
    const Rules &rules = interpreter.rules();
    const Code &code = interpreter.code();
    const Position &position = *interpreter.position();
    const Turn &turn = interpreter.turn();
    starts.clear();
    if (const TurnState &turnState = position.turnState(); turnState.isInChain()) {
        const Turn step{turn.chooser, turn.mover, turnState.chainType};
        if (const Piece &piece = position.at(turnState.chainCell, turnState.chainLayer);
            piece.exists())
            addMoves(code, piece.type, turnState.chainCell, step, starts);
        return;
    }

    for (const TypeId type : rules.typeIds()) {
        if (position.pool(turn.mover, type) > 0)
            addEntries(interpreter, code.pieces[type].drops, 0, starts);
    }
    for (const ItemCode &item : std::span(code.items).first(isShopOpen ? code.items.size() : 0)) {
        if (const std::optional<Number> price = affordablePrice(interpreter, item))
            addEntries(interpreter, item.blocks, *price, starts);
    }
    interpreter.spend(std::ssize(rules.board.cells));
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        for (const Cell cell : rules.board.cellIds()) {
            if (const Piece &piece = position.at(cell, layer); piece.owner == turn.mover) {
                interpreter.spend(std::ssize(code.pieces[piece.type].moves));
                addMoves(code, piece.type, cell, turn, starts);
            }
        }
    }
}

std::optional<Number> affordablePrice(Interpreter &interpreter, const ItemCode &item)
{
    const Rules &rules = interpreter.rules();
    const Player mover = interpreter.turn().mover;
    const Number price = std::max(interpreter.valueFor(mover, item.price), 0);
    if (price > 0 &&
        price > interpreter.position()->counter(rules.counters[*rules.currency].slotOf(mover)))
        return std::nullopt;
    return price;
}

} // namespace karakuri::zrf
