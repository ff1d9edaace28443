#include "runtimes/zrf/game/why_not.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/game/near_miss.h"
#include "runtimes/zrf/game/notation.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr Allowance allowanceForAnswer{5'000'000};

class Explainer {
public:
    Explainer(const Game &game, const Attempt &attempt)
        : m_game(game), m_rules(game.rules()), m_code(*m_rules.code), m_attempt(attempt),
          m_engine(m_rules, game.view(game.turn().chooser).position, allowanceForAnswer),
          m_position(m_engine.position()), m_mover(game.turn().mover)
    {}

    Diagnostic answer()
    {
        if (m_attempt.to == noCell)
            return explainPass();
        if (std::optional<Diagnostic> removal = explainRemoval())
            return *removal;
        const TurnState &turnState = m_position.turnState();
        if (turnState.isInChain() && m_attempt.from != turnState.chainCell)
            return say(Message::tr("The piece on %1 has not finished its move")
                           .arg(m_rules.nameOf(turnState.chainCell)));
        if (m_attempt.bought != noItem)
            return explainPurchase();
        return m_attempt.dropped != noType ? explainDrop() : explainMove();
    }

private:
    static Diagnostic say(Message message, SourceRange range = {})
    {
        return Diagnostic::error(range, std::move(message));
    }

    Diagnostic explainPass()
    {
        const Options &options = m_rules.options;
        if (m_position.turnState().isInChain() && !options.passPartial)
            return say(Message::tr("A piece that can go on must go on"));
        if (!m_position.turnState().isInChain() && options.passTurn == Passing::Never)
            return say(Message::tr("This game does not allow passing"));
        if (const std::optional<Threat> threat = m_engine.threatAfter(Move::pass(m_mover)))
            return explainThreat(*threat);
        return say(Message::tr("A player may pass only when there is no move"));
    }

    /// For a move that a block offers, but a rule of the game as a whole takes away.
    std::optional<Diagnostic> explainRemoval()
    {
        MoveList list;
        const auto survives = [&](Engine::Stage stage) {
            m_engine.listMoves(list, stage);
            return findFitting(list.moves(), m_attempt);
        };
        const auto rival = [&] { return writeMove(m_rules, m_position, list.moves().front()); };
        if (!survives(Engine::Stage::Offered))
            return std::nullopt;
        if (!survives(Engine::Stage::Prioritised)) {
            return say(
                Message::tr("A move of the type %1 must be made when there is one, such as %2")
                    .arg(m_rules.shown(m_rules.moveTypes[list.moves().front().moveType]))
                    .arg(rival()),
                m_code.prioritiesRange);
        }
        const Move *move = survives(Engine::Stage::Maximal);
        if (!move)
            return say(
                Message::tr("The most pieces must be taken, and %1 leads to more").arg(rival()),
                m_code.maximalCapturesRange);
        const std::optional<Threat> threat = m_engine.threatAfter(*move);
        return threat ? std::optional(explainThreat(*threat)) : std::nullopt;
    }

    Diagnostic explainThreat(const Threat &threat) const
    {
        const Cell guarded = threat.target == m_attempt.to && m_attempt.from != noCell
                                 ? m_attempt.from
                                 : threat.target;
        const Piece &piece = m_position.at(guarded);
        return say(Message::tr("That would leave the %1 on %2 in check from %3")
                       .arg(piece.exists() ? m_rules.shownType(piece.type) : Message::tr("piece"))
                       .arg(m_rules.nameOf(threat.target))
                       .arg(m_rules.nameOf(threat.attacker)),
                   m_code.royalty[m_game.turn().chooser].range);
    }

    Diagnostic explainPurchase()
    {
        const ItemCode &item = m_code.items[m_attempt.bought];
        const Message name = m_rules.shown(m_rules.shop[m_attempt.bought].name);
        if (const Number price = m_engine.interpreter().valueFor(m_mover, item.price); price > 0) {
            const Counter &currency = m_rules.counters[*m_rules.currency];
            if (const Number purse = m_position.counter(currency.slotOf(m_mover)); purse < price) {
                return say(Message::tr("%1 costs %2, and %3 has only %4")
                               .arg(name)
                               .arg(price)
                               .arg(m_rules.shownPlayer(m_mover))
                               .arg(purse),
                           item.price.range);
            }
        }
        return explainEntry(item.blocks, name, {});
    }

    Diagnostic explainDrop()
    {
        const PieceInfo &piece = m_rules.pieces[m_attempt.dropped];
        if (m_position.pool(m_mover, m_attempt.dropped) <= 0)
            return say(Message::tr("%1 has no %2 in the pool")
                           .arg(m_rules.shownPlayer(m_mover))
                           .arg(m_rules.shown(piece.name)));
        return explainEntry(m_code.pieces[m_attempt.dropped].drops, m_rules.shown(piece.name),
                            piece.range);
    }

    Diagnostic explainEntry(const std::vector<BlockId> &blocks, const Message &name,
                            SourceRange range)
    {
        std::vector<Start> starts;
        for (const BlockId id : blocks) {
            const Block &block = m_code.blocks[id];
            if (block.onlyCell != noCell || entersOn(m_rules, block, m_mover, m_attempt.to))
                starts.push_back(
                    {id, m_mover, block.onlyCell != noCell ? block.onlyCell : m_attempt.to});
            else
                range = block.range;
        }
        return explainNearMiss(starts, say(Message::tr("No rule lets %1 enter on %2")
                                               .arg(name)
                                               .arg(m_rules.nameOf(m_attempt.to)),
                                           range));
    }

    Diagnostic explainMove()
    {
        Piece piece;
        for (Layer layer = 0;
             layer < m_rules.layers.size() && m_attempt.from != noCell && !piece.exists(); ++layer)
            piece = m_position.at(m_attempt.from, layer);
        if (!piece.exists())
            return say(Message::tr("There is no piece to move there"));
        const std::string &from = m_rules.nameOf(m_attempt.from);
        if (piece.owner != m_mover && !m_position.turnState().isInChain()) {
            return say(Message::tr("The %1 on %2 cannot move in a turn of %3")
                           .arg(m_rules.shown(piece))
                           .arg(from)
                           .arg(m_rules.shownPlayer(m_mover)),
                       m_code.sites[turnSite]);
        }
        std::vector<Start> starts;
        for (const BlockId block : m_code.pieces[piece.type].moves)
            starts.push_back({block, m_mover, m_attempt.from});
        const PieceInfo &info = m_rules.pieces[piece.type];
        return explainNearMiss(starts, say(Message::tr("No rule of the %1 leads from %2 to %3")
                                               .arg(m_rules.shown(info.name))
                                               .arg(from)
                                               .arg(m_rules.nameOf(m_attempt.to)),
                                           info.range));
    }

    Diagnostic explainNearMiss(const std::vector<Start> &starts, const Diagnostic &otherwise)
    {
        const std::optional<NearMiss> miss =
            findNearMiss(m_engine.interpreter(), m_attempt, starts);
        if (!miss)
            return otherwise;
        if (miss->failedTest)
            return *miss->failedTest;
        const TurnState &turnState = m_position.turnState();
        const MoveType allowed =
            turnState.isInChain() ? turnState.chainType : m_game.turn().moveType;
        if (allowed == noMoveType)
            return otherwise;
        return say(Message::tr("Only moves of the type %1 can be made now")
                       .arg(m_rules.shown(m_rules.moveTypes[allowed])),
                   miss->block->range);
    }

    const Game &m_game;
    const Rules &m_rules;
    const Code &m_code;
    const Attempt &m_attempt;
    FastEngine m_engine;
    const Position &m_position;
    Player m_mover;
};

/// Picks the names out of any of the usual notations.
std::optional<Attempt> attemptIn(const Rules &rules, std::string_view notation)
{
    if (notation == "Pass")
        return Attempt{};
    std::string spaced(notation);
    std::ranges::replace_if(
        spaced, [](char c) { return c == '-' || c == '*' || c == '@'; }, ' ');
    const std::vector<std::string_view> words = wordsOf(spaced);
    std::vector<Cell> cells;
    for (const std::string_view word : words) {
        if (const std::optional<Cell> cell = rules.findCell(word))
            cells.push_back(*cell);
    }
    if (cells.empty())
        return std::nullopt;
    if (words.size() >= 3 && rules.findPlayer(words[0]) && rules.findType(words[1]))
        return Attempt{.to = cells[0], .dropped = *rules.findType(words[1])};
    if (cells.size() >= 2)
        return Attempt{cells[0], cells[1]};
    if (const std::optional<ItemId> item = rules.code->names.items.find(words[0]))
        return Attempt{.to = cells[0], .bought = *item};
    return std::nullopt;
}

} // namespace

Diagnostic whyNot(const Game &game, const Attempt &attempt)
{
    if (game.fault())
        return *game.fault();
    if (game.outcome())
        return Diagnostic::error(game.outcome()->range, Message::tr("The game is over"));
    if (!game.rules().engine.empty())
        return Diagnostic::error(
            {}, Message::tr("The rules are in the plug-in %1").arg(game.rules().engine));
    if (findFitting(game.legalMoves(), attempt))
        return Diagnostic::note({}, Message::tr("That move is legal"));
    try {
        return Explainer(game, attempt).answer();
    } catch (const Fault &) {
        return Diagnostic::error(
            {},
            Message::tr("The rules do not offer that move, and no one test was found to blame"));
    }
}

Diagnostic explainRefusal(const Game &game, std::string_view notation, const Message &refusal)
{
    const std::optional<Attempt> attempt = attemptIn(game.rules(), trimmed(notation));
    if (!attempt || game.outcome() || findFitting(game.legalMoves(), *attempt))
        return Diagnostic::error({}, refusal);
    Diagnostic reason = whyNot(game, *attempt);
    reason.message = Message::tr("%1. %2").arg(refusal).arg(reason.message);
    return reason;
}

} // namespace karakuri::zrf
