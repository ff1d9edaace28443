#include "runtimes/zrf/engine/engine.h"

#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/fault.h"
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
    listOffered(moves);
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

std::vector<Threat> Engine::threatsTo(Player player)
{
    std::vector<Threat> threats;
    const Turn *rival = nextRivalTurn(player);
    if (!rival || m_code.royalty[player].types.empty())
        return threats;
    for (std::optional<Threat> threat = m_interpreter.firstThreat(player, *rival); threat;
         threat = m_interpreter.firstThreat(player, *rival, Cell(threat->target + 1)))
        threats.push_back(*threat);
    return threats;
}

/// Only the very next turn is examined, so a player may stand in check between two of their own.
std::optional<Threat> Engine::threatAfter(const Move &move)
{
    const Player player = turn().chooser;
    const Turn &next = m_rules.turns[turnAfter(m_position->turnState().turn)];
    if (next.chooser == player || m_code.royalty[player].types.empty())
        return std::nullopt;
    const TrackedPosition::Checkpoint before = m_position.checkpoint();
    const std::optional<Threat> threat =
        apply(move, nullptr) ? std::nullopt : m_interpreter.firstThreat(player, next);
    m_position.rewind(before);
    return threat;
}

void Engine::listOffered(MoveList &moves)
{
    moves.clear();
    if (m_rules.engine.empty())
        m_interpreter.route().listOffers(m_isShopOpen, moves);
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
    if (const TurnState &turnState = m_position->turnState(); turnState.isInChain()) {
        // A position met again on the way is a cycle, and scores the 0 that it was entered with.
        const std::uint64_t key = hashCombine(m_position->hash(), turnState.lastFrom);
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
    const Turn &next = m_rules.turns[turnAfter(m_position->turnState().turn)];
    if (next.chooser != player) {
        m_interpreter.route().keepSafe(moves, player, next,
                                       [this](const Move &move) { return !threatAfter(move); });
    }
}

void Engine::addPass(MoveList &moves)
{
    const Options &options = m_rules.options;
    const bool mayPass = m_position->turnState().isInChain()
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
    std::uint16_t index = m_position->turnState().turn;
    for (std::size_t count = 0; count < m_rules.turns.size(); ++count) {
        index = turnAfter(index);
        if (m_rules.turns[index].chooser != player)
            return &m_rules.turns[index];
    }
    return nullptr;
}

} // namespace karakuri::zrf
