#include "runtimes/zrf/lab/summariser.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/model/code.h"

namespace karakuri::zrf {

namespace {

Number piecesOnBoard(const Rules &rules, const Position &position, Player player)
{
    Number count = 0;
    for (const Cell cell : rules.board.cellIds()) {
        const Piece &piece = position.at(cell);
        count += piece.owner == player && !rules.pieces[piece.type].isDummy;
    }
    return count;
}

} // namespace

Summariser::Summariser(const Game &game)
    : m_rules(game.rules()), m_hasOffered(game.rules().code->statements.size())
{
    for (const PieceInfo &piece : m_rules.pieces) {
        if (!piece.isDummy)
            m_summary.pieces[piece.name];
    }
    for (const ShopItem &item : m_rules.shop)
        m_summary.pieces[item.name];
    sampleTracks(game);
}

void Summariser::beforeMove(const Game &game, const Move &move)
{
    m_summary.choices += game.legalMoves().size();
    for (const Move &legal : game.legalMoves()) {
        if (legal.origin != noAddress)
            m_hasOffered[legal.origin] = true;
    }
    m_targets = capturedCells(game.position(), move);
}

void Summariser::afterMove(const Game &game)
{
    const Ply &ply = game.ply(game.plyCount() - 1);
    const Move &move = ply.move;
    m_summary.moves.push_back(ply.truth.notation);

    const auto useOf = [&](TypeId type) -> PieceUse & {
        return m_summary.pieces[m_rules.pieces[type].name];
    };
    if (move.kind == MoveKind::Purchase)
        ++m_summary.pieces[m_rules.shop[move.item].name].bought;
    else if (move.type != noType)
        ++(move.kind == MoveKind::Drop ? useOf(move.type).bought : useOf(move.type).moved);
    for (const Event &event : ply.truth.events) {
        if (event.kind != Event::Kind::Removed)
            continue;
        ++useOf(event.piece.type).taken;
        if (move.type != noType && event.piece.owner != move.player &&
            contains(m_targets, event.cell))
            ++useOf(move.type).takes;
    }

    const TurnState &turnState = game.position().turnState();
    if (turnState.turn == m_rules.repeatFrom && !turnState.isInChain() && !move.keepsTurn &&
        move.kind != MoveKind::Resign)
        sampleTracks(game);
}

GameSummary Summariser::finish(const Game &game)
{
    using enum GameSummary::Ending;
    if (const std::optional<Outcome> &outcome = game.outcome()) {
        m_summary.ending = outcome->isDraw() ? Draw : Loss;
        if (outcome->winner != noPlayer) {
            m_summary.ending = Win;
            m_summary.winner = m_rules.players[outcome->winner].name;
        }
    }
    m_summary.idleLines = idleLines();
    return std::move(m_summary);
}

void Summariser::sampleTracks(const Game &game)
{
    std::size_t index = 0;
    const std::vector<Player> players = contestantsOf(m_rules);
    const auto sample = [&](const std::string &title, const auto &valueFor) {
        for (const Player player : players) {
            if (index == m_summary.tracks.size())
                m_summary.tracks.push_back({title, m_rules.players[player].name});
            m_summary.tracks[index++].values.push_back(valueFor(player));
        }
    };
    const Position &position = game.position();
    sample({}, [&](Player player) { return piecesOnBoard(m_rules, position, player); });
    for (const Counter &counter : m_rules.counters) {
        if (!counter.title.empty())
            sample(counter.title,
                   [&](Player player) { return position.counter(counter.slotOf(player)); });
    }
    const View view = m_rules.readouts.empty() ? View() : game.view(allSeeing);
    for (std::size_t readout = 0; readout < view.readouts.size(); ++readout)
        sample(m_rules.readouts[readout].title,
               [&](Player player) { return view.readouts[readout][player]; });
}

/// A line counts if it holds an `add`, or a macro call that leads to one.
std::vector<int> Summariser::idleLines() const
{
    const Code &code = *m_rules.code;
    std::map<int, bool> hasOffered;
    const auto credit = [&](Site site, bool isOffered) {
        if (const SourceRange &range = code.sites[site]; range.file == 0)
            hasOffered[m_rules.sources.front().lineAt(range.begin)] |= isOffered;
    };
    for (Address address = 0; address < code.statements.size(); ++address) {
        const Statement &statement = code.statements[address];
        if (statement.op != Statement::Op::Add)
            continue;
        credit(statement.site, m_hasOffered[address]);
        for (CallId call = statement.call; call != noCall; call = code.calls[call].caller)
            credit(code.calls[call].site, m_hasOffered[address]);
    }
    std::vector<int> lines;
    for (const auto &[line, isOffered] : hasOffered) {
        if (!isOffered)
            lines.push_back(line);
    }
    return lines;
}

} // namespace karakuri::zrf
