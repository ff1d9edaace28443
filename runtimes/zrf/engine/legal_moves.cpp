#include "runtimes/zrf/engine/engine.h"

#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/fast/fast_path.h"
#include "runtimes/zrf/model/hashing.h"

#include <algorithm>

/// The part of the engine that decides which moves are legal.
namespace karakuri::zrf {

void Engine::listMoves(MoveList &moves, Stage stage)
{
    const TrackedPosition::Checkpoint truth = m_position.checkpoint();
    if (m_rules.hidesPieces) {
        findHidden();
        conceal(m_interpreter, turn().chooser, m_hidden);
    }
    listOffered(moves, stage);
    if (stage >= Stage::Prioritised)
        keepTopPriority(moves);
    moves.mergeEquals();
    if (stage >= Stage::Maximal && m_rules.options.maximalCaptures != MaximalCaptures::Off)
        keepMaximal(moves);
    if (stage == Stage::Legal) {
        if (!m_code.royalty[turn().chooser].types.empty())
            keepSafe(moves);
        addPass(moves);
    }
    m_position.rewind(truth);
}

void Engine::listStarts(std::vector<Start> &starts)
{
    const Position &position = *m_position;
    const Progress &progress = position.progress();
    const Player mover = turn().mover;
    starts.clear();
    if (progress.isInChain()) {
        if (const Piece &piece = position.at(progress.chainCell, progress.chainLayer);
            piece.exists())
            addStarts(m_code.pieces[piece.type].moves, progress.chainCell, progress.chainType,
                      starts);
        return;
    }

    for (const TypeId type : m_rules.typeIds()) {
        if (position.pool(mover, type) > 0)
            addEntries(m_code.pieces[type].drops, 0, starts);
    }
    for (const ItemCode &item : m_code.items) {
        if (const std::optional<Number> price = affordablePrice(item))
            addEntries(item.blocks, *price, starts);
    }
    m_interpreter.spend(std::ssize(m_rules.board.cells));
    for (std::size_t layer = 0; layer < m_rules.layers.size(); ++layer) {
        for (const Cell cell : m_rules.board.cellIds()) {
            if (const Piece &piece = position.at(cell, static_cast<Layer>(layer));
                piece.owner == mover) {
                m_interpreter.spend(
                    static_cast<std::int64_t>(m_code.pieces[piece.type].moves.size()));
                addStarts(m_code.pieces[piece.type].moves, cell, turn().moveType, starts);
            }
        }
    }
}

std::vector<Threat> Engine::threatsTo(Player player)
{
    std::vector<Threat> threats;
    const Turn *rival = nextRivalTurn(player);
    if (!rival || m_code.royalty[player].types.empty())
        return threats;
    for (std::optional<Threat> threat = firstThreat(player, *rival); threat;
         threat = firstThreat(player, *rival, Cell(threat->target + 1)))
        threats.push_back(*threat);
    return threats;
}

/// Only the very next turn is examined, so a player may stand in check between two of their own.
std::optional<Threat> Engine::threatAfter(const Move &move)
{
    const Player player = turn().chooser;
    const Turn &next = m_rules.turns[turnAfter(m_position->progress().turn)];
    if (next.chooser == player || m_code.royalty[player].types.empty())
        return std::nullopt;
    const TrackedPosition::Checkpoint before = m_position.checkpoint();
    const std::optional<Threat> threat =
        apply(move, nullptr) ? std::nullopt : firstThreat(player, next);
    m_position.rewind(before);
    return threat;
}

/// Unless the stage is Offered, it may leave out moves that a priority outranks.
void Engine::listOffered(MoveList &moves, Stage stage)
{
    moves.clear();
    if (!m_rules.engine.empty())
        return;
    if (m_fastPath)
        m_fastPath->beginListing();
    if (m_fastPath && stage != Stage::Offered && !m_position->progress().isInChain()) {
        m_prices.clear();
        for (const ItemCode &item : m_code.items)
            m_prices.push_back(affordablePrice(item));
        if (m_fastPath->list(turn(), m_prices, moves))
            return;
        moves.clear();
    }
    listStarts(m_starts);
    const Player mover = turn().mover;
    Sink sink{.moves = &moves};
    for (const Start &start : m_starts)
        m_interpreter.runBlock(start.block, mover, start.cell, sink, start.price);
}

std::optional<Number> Engine::affordablePrice(const ItemCode &item)
{
    if (!m_isShopOpen)
        return std::nullopt;
    const Player mover = turn().mover;
    const Number price = std::max(m_interpreter.valueFor(mover, item.price), 0);
    if (price > 0 && price > m_position->counter(m_rules.counters[*m_rules.currency].slotOf(mover)))
        return std::nullopt;
    return price;
}

void Engine::addStarts(const std::vector<BlockId> &blocks, Cell cell, MoveType moveType,
                       std::vector<Start> &starts) const
{
    for (const BlockId block : blocks) {
        if (moveType == noMoveType || m_code.blocks[block].moveType == moveType)
            starts.push_back({block, cell});
    }
}

void Engine::addEntries(const std::vector<BlockId> &blocks, Number price,
                        std::vector<Start> &starts)
{
    const Turn &now = turn();
    for (const BlockId id : blocks) {
        const Block &block = m_code.blocks[id];
        if (now.moveType != noMoveType && block.moveType != now.moveType)
            continue;
        m_interpreter.spend(std::ssize(m_rules.board.cells));
        for (const Cell cell : m_rules.board.cellIds()) {
            if (entersOn(m_rules, block, now.mover, cell))
                starts.push_back({id, cell, price});
        }
    }
}

void Engine::keepTopPriority(MoveList &moves) const
{
    for (const MoveType type : m_code.priorities) {
        const auto isOfType = [&](const Move &move) { return move.moveType == type; };
        if (std::any_of(moves.moves().begin(), moves.moves().end(), isOfType))
            return moves.keepIf(isOfType);
    }
}

void Engine::keepMaximal(MoveList &moves)
{
    if (moves.size() < 2)
        return;
    m_chainScores.clear();
    m_scores.clear();
    for (const Move &move : moves.moves())
        m_scores.push_back(scoreChain(move, 0));
    const std::int64_t best = *std::max_element(m_scores.begin(), m_scores.end());
    std::size_t index = 0;
    moves.keepIf([&](const Move &) { return m_scores[index++] == best; });
}

/// The most that a chain which begins with this move can take. A change of type counts as taking,
/// since rules that leave the captured on the board until the chain ends mark them that way.
std::int64_t Engine::scoreChain(const Move &move, int length)
{
    constexpr std::int64_t perPiece = std::int64_t{1} << 32;
    constexpr std::int64_t statementsPerLink = 200; // bounds the table's memory
    if (length > limit::chainLength) {
        throw Fault{Diagnostic::error(
            m_code.maximalCapturesRange,
            Message::tr("A chain of partial moves is longer than %1").arg(limit::chainLength))};
    }
    const bool breaksTies = m_rules.options.maximalCaptures == MaximalCaptures::ByCountThenType;
    const auto worthOf = [&](const Piece &piece) {
        return perPiece + (breaksTies ? piece.type : 0);
    };
    std::int64_t score = 0;
    for (const Effect &effect : move.effects) {
        if (effect.kind == Effect::Kind::ChangeType)
            score += perPiece;
    }

    const TrackedPosition::Checkpoint before = m_position.checkpoint();
    apply(move, nullptr);
    for (const Piece &piece : m_position.captured())
        score += worthOf(piece);
    if (const Progress &progress = m_position->progress(); progress.isInChain()) {
        // A position met again on the way is a cycle, and scores the 0 that it was entered with.
        const std::uint64_t key = stirred(m_position->hash(), progress.lastFrom);
        if (m_chainScores.try_emplace(key, 0).second) {
            m_interpreter.spend(statementsPerLink);
            m_chainLevels.resize(std::max<std::size_t>(m_chainLevels.size(), length + 1));
            MoveList &next = m_chainLevels[length];
            std::swap(next, m_continuations);
            keepTopPriority(next);
            std::int64_t best = 0;
            for (const Move &step : next.moves())
                best = std::max(best, scoreChain(step, length + 1));
            m_chainScores[key] = best;
        }
        score += m_chainScores[key];
    }
    m_position.rewind(before);
    return score;
}

void Engine::keepSafe(MoveList &moves)
{
    const Player player = turn().chooser;
    const Turn &next = m_rules.turns[turnAfter(m_position->progress().turn)];
    if (next.chooser == player)
        return;
    CheckScreen *screen = m_fastPath ? &m_fastPath->checks() : nullptr;
    if (screen) {
        screen->watch(player, next.mover);
        if (firstThreat(player, next) || !screen->settle())
            screen = nullptr;
    }
    moves.keepIf(
        [&](const Move &move) { return (screen && screen->clears(move)) || !threatAfter(move); });
}

void Engine::addPass(MoveList &moves)
{
    const Options &options = m_rules.options;
    const bool mayPass = m_position->progress().isInChain()
                             ? options.passPartial
                             : options.passTurn == Passing::Always ||
                                   (options.passTurn == Passing::WhenForced && moves.isEmpty());
    if (!mayPass || !m_rules.engine.empty())
        return;
    if (const Move pass = Move::pass(turn().mover); !threatAfter(pass))
        moves.append(pass);
}

const Turn *Engine::nextRivalTurn(Player player) const
{
    std::uint16_t index = m_position->progress().turn;
    for (std::size_t count = 0; count < m_rules.turns.size(); ++count) {
        index = turnAfter(index);
        if (m_rules.turns[index].chooser != player)
            return &m_rules.turns[index];
    }
    return nullptr;
}

Cell Engine::nextGuarded(Player player, Cell firstCell) const
{
    if (m_fastPath)
        return m_fastPath->nextGuarded(player, firstCell);
    const std::vector<bool> &guarded = m_code.royalty[player].types;
    for (Cell cell = firstCell; cell < m_rules.board.cells.size(); cell = Cell(cell + 1)) {
        if (const Piece &piece = m_position->at(cell); piece.owner == player && guarded[piece.type])
            return cell;
    }
    return noCell;
}

std::optional<Threat> Engine::firstThreat(Player player, const Turn &turn, Cell firstCell)
{
    for (Cell cell = nextGuarded(player, firstCell); cell != noCell;
         cell = nextGuarded(player, Cell(cell + 1))) {
        if (const Cell attacker = m_interpreter.findAttacker(turn.mover, cell, turn.moveType);
            attacker != noCell)
            return Threat{cell, attacker};
    }
    return std::nullopt;
}

} // namespace karakuri::zrf
