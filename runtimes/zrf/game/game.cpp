#include "runtimes/zrf/game/game.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/notation.h"
#include "runtimes/zrf/game/observation.h"

#include <algorithm>
#include <cassert>

namespace karakuri::zrf {

struct Game::PastPly {
    Ply ply;
    std::vector<Change> changes;
    Engine::Undo undo;
    int nextNumber = 1;
};

namespace {

std::vector<std::vector<Spot>> hiddenFromEach(Engine &engine)
{
    const Rules &rules = engine.interpreter().rules();
    std::vector<std::vector<Spot>> hidden;
    for (Player player = 0; rules.hidesPieces && player < rules.players.size(); ++player)
        hidden.push_back(hiddenSpots(engine.interpreter(), player));
    return hidden;
}

} // namespace

Game::Game(std::shared_ptr<const Rules> rules, std::optional<Position> start,
           const Allowance &allowance)
    : Game(unstarted(std::move(rules), std::move(start)))
{
    catchFault([&] {
        FastEngine engine(*m_rules, m_position, allowance);
        MoveLog log;
        if (!m_customStart)
            engine.startGame(log);
        takePosition(engine, std::move(log.runs));
    });
}

Game Game::unstarted(std::shared_ptr<const Rules> rules, std::optional<Position> start)
{
    Game game;
    game.m_position = start ? *start : rules->setup;
    game.m_rules = std::move(rules);
    game.m_customStart = std::move(start);
    game.m_turnHashes = std::make_shared<std::vector<std::uint64_t>>();
    game.m_present = std::make_shared<Present>();
    return game;
}

std::string Game::notation(const Move &move) const
{
    const auto found = std::find(legalMoves().begin(), legalMoves().end(), move);
    return found == legalMoves().end() ? writeMove(*m_rules, m_position, move)
                                       : notations()[found - legalMoves().begin()];
}

Result<Move> Game::findMove(std::string_view notation) const
{
    if (m_fault)
        return m_fault->message;
    if (m_outcome)
        return Message::tr("%1 comes after the end of the game").arg(trimmed(notation));
    return readMove(*this, trimmed(notation));
}

void Game::play(const Move &move, const Allowance &allowance)
{
    auto past = std::make_shared<PastPly>();
    Ply &ply = past->ply = {move, turn().chooser, m_past.empty() ? 1 : m_past.back()->nextNumber};
    ply.truth.notation = notation(move);
    catchFault([&] {
        if (m_past.size() >= limit::plies) {
            throw Fault{Diagnostic::error(
                m_rules->code->sites[turnSite],
                Message::tr("The game has lasted more than %1 moves").arg(limit::plies))};
        }
        FastEngine engine(*m_rules, m_position, allowance, turnHashes());
        const std::vector<std::vector<Spot>> hiddenBefore = hiddenFromEach(engine);
        MoveLog log;
        past->undo = engine.make(ply.move, &log);
        past->changes = engine.interpreter().position().changes();
        ply.truth.events = std::move(log.events);

        const std::vector<std::vector<Spot>> hiddenAfter = hiddenFromEach(engine);
        for (Player viewer = 0; viewer < hiddenAfter.size(); ++viewer) {
            ply.observations.push_back(observe(*m_rules, ply, log.ownEvents, viewer,
                                               {m_position, hiddenBefore[viewer]},
                                               {engine.position(), hiddenAfter[viewer]}));
        }
        const bool startsRound = engine.turnHashes().size() > turnHashes().size() &&
                                 engine.position().turnState().turn == m_rules->repeatFrom;
        past->nextNumber = ply.number + (startsRound ? 1 : 0);
        m_past.append(past);
        [[maybe_unused]] const std::uint64_t before = m_position.hash();
        takePosition(engine, std::move(log.runs));
        assert(positionAfter(m_past.size() - 1).hash() == before && "a move can be taken back");
    });
}

void Game::undo(const Allowance &allowance)
{
    assert(!m_past.empty());
    m_position = positionAfter(m_past.size() - 1);
    auto earlier = std::make_shared<std::vector<std::uint64_t>>(turnHashes());
    earlier->resize(m_past.back()->undo.turns);
    m_turnHashes = std::move(earlier);
    m_past.removeLast();
    catchFault([&] {
        FastEngine engine(*m_rules, m_position, allowance, turnHashes());
        takePosition(engine, {});
    });
}

const Ply &Game::ply(std::size_t index) const
{
    return m_past[index]->ply;
}

Position Game::positionAfter(std::size_t plies) const
{
    Position position = m_position;
    for (std::size_t index = m_past.size(); index > plies; --index) {
        revert(position, m_past[index - 1]->changes);
        position.setTurnState(m_past[index - 1]->undo.checkpoint.turnState);
    }
    return position;
}

std::size_t Game::memoryUsed() const
{
    constexpr std::size_t perMove = sizeof(Move) + sizeof(std::string) + 64;
    return sizeof(Game) + m_position.memoryUsed() * (2 + latestRuns().size()) +
           legalMoves().size() * perMove + turnHashes().size() * sizeof(std::uint64_t);
}

template <typename Work>
void Game::catchFault(const Work &work)
{
    m_outcome.reset();
    m_fault.reset();
    m_wasInterrupted = false;
    try {
        work();
    } catch (Fault &fault) {
        m_present = std::make_shared<Present>();
        m_fault = std::move(fault.diagnostic);
        m_wasInterrupted = fault.isInterruption;
    }
}

/// Takes the engine's position for the present one, and lists its moves.
void Game::takePosition(Engine &engine, std::vector<Activation> runs)
{
    m_position = engine.position();
    m_turnHashes = std::make_shared<std::vector<std::uint64_t>>(engine.turnHashes());
    m_outcome = engine.outcome();
    MoveList list;
    if (!m_outcome)
        engine.listMoves(list);
    if (!m_outcome && list.isEmpty() && m_rules->engine.empty())
        m_outcome = engine.outcomeWithoutMoves();

    // A notation says whether a move lands on something, so it is written from the view too.
    conceal(engine.interpreter(), turn().chooser);
    auto present = std::make_shared<Present>();
    constexpr std::int64_t statementsPerPart = 50;
    engine.interpreter().spend(static_cast<std::int64_t>(list.size() + list.parts()) *
                               statementsPerPart);
    present->moves.assign(list.moves().begin(), list.moves().end());
    present->notations = writeDistinctly(*m_rules, engine.position(), present->moves);
    present->runs = std::move(runs);
    m_present = std::move(present);
}

} // namespace karakuri::zrf
