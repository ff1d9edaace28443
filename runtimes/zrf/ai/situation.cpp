#include "runtimes/zrf/ai/situation.h"

#include "runtimes/zrf/engine/concealment.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/engine/goals.h"
#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/model/placement.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

bool canHide(const Rules &rules, TypeId type)
{
    return type != noType && rules.code->pieces[type].hiddenWhen.has_value();
}

std::vector<Piece> hideableRivals(const Rules &rules, const Position &position, Player viewer)
{
    std::vector<Piece> pieces;
    for (const Placement &placed : placementsIn(rules, position)) {
        if (canHide(rules, placed.piece.type) && placed.piece.owner != viewer)
            pieces.push_back(placed.piece);
    }
    return pieces;
}

/// A concealed purchase stands in the list as a piece of no type.
void removeOne(std::vector<Piece> &pieces, const Piece &known)
{
    for (const TypeId type : {known.type, noType}) {
        const auto found = std::ranges::find_if(pieces, [&](const Piece &piece) {
            return piece.type == type && piece.owner == known.owner;
        });
        if (found != pieces.end()) {
            pieces.erase(found);
            return;
        }
    }
}

/// What was set up or has entered since, less what was seen to leave and what is in sight.
std::vector<Piece> unseenPieces(const Game &game, const Position &seen, Player viewer)
{
    const Rules &rules = game.rules();
    std::vector<Piece> pieces = hideableRivals(rules, rules.setup, viewer);
    for (std::size_t index = 0; index < game.plyCount(); ++index) {
        const Ply &ply = game.ply(index);
        const Observation &observation = ply.observedBy(viewer);
        const Player next =
            index + 1 < game.plyCount() ? game.ply(index + 1).chooser : game.turn().chooser;
        if (observation.isConcealed && next == ply.chooser && !rules.shop.empty())
            pieces.push_back({noType, ply.chooser});
        for (const Event &event : observation.events) {
            if (!canHide(rules, event.piece.type) || event.piece.owner == viewer)
                continue;
            if (event.kind == Event::Kind::Placed)
                pieces.push_back(event.piece);
            else if (event.kind == Event::Kind::Removed)
                removeOne(pieces, event.piece);
        }
    }
    for (const Piece &piece : hideableRivals(rules, seen, viewer))
        removeOne(pieces, piece);
    return pieces;
}

class Determiniser {
public:
    Determiniser(const Rules &rules, const Situation &situation, std::uint64_t seed)
        : m_rules(rules), m_viewer(situation.player), m_engine(rules, situation.position),
          m_random(seed)
    {
        for (const TypeId type : rules.typeIds()) {
            if (canHide(rules, type))
                m_hideable.push_back(type);
        }
    }

    const Position &position() const { return m_engine.position(); }

    void place(Piece piece)
    {
        if (piece.type == noType)
            piece = m_rules.newPiece(m_random.pick(m_hideable), piece.owner);
        const Layer layer = m_rules.pieces[piece.type].layer;
        std::vector<Cell> cells = m_engine.interpreter().realCells();
        m_random.shuffle(cells);
        // A piece is likelier to be where it started than on any other one cell.
        std::stable_partition(cells.begin(), cells.end(),
                              [&](Cell cell) { return m_rules.setup.at(cell, layer) == piece; });
        for (const Cell cell : cells) {
            if (!position().at(cell, layer).exists() && hideOn(cell, layer, piece))
                return;
        }
    }

    /// If the game would be over without something more, then something more is there.
    void keepGameGoing()
    {
        TrackedPosition &board = m_engine.interpreter().position();
        for (const TypeId type : m_hideable) {
            const std::optional<Outcome> outcome =
                judge(m_engine.interpreter(), {.first = m_viewer});
            if (!outcome || outcome->loser == noPlayer || outcome->loser == m_viewer)
                return;
            const TrackedPosition::Checkpoint before = board.checkpoint();
            place(m_rules.newPiece(type, outcome->loser));
            if (judge(m_engine.interpreter(), {.first = m_viewer}))
                board.rewind(before);
        }
    }

private:
    bool hideOn(Cell cell, Layer layer, const Piece &piece)
    {
        TrackedPosition &board = m_engine.interpreter().position();
        const TrackedPosition::Checkpoint before = board.checkpoint();
        board.put(cell, layer, piece);
        const Expression &condition = *m_rules.code->pieces[piece.type].hiddenWhen;
        const bool isHidden = m_engine.interpreter().valueFor(m_viewer, condition, cell) != 0;
        if (!isHidden)
            board.rewind(before);
        return isHidden;
    }

    const Rules &m_rules;
    Player m_viewer;
    FastEngine m_engine;
    Random m_random;
    std::vector<TypeId> m_hideable;
};

} // namespace

Situation situationOf(const Game &game, Player player)
{
    Situation situation{player, game.position()};
    if (game.rules().hidesPieces) {
        situation.position = game.view(player).position;
        situation.unseen = unseenPieces(game, situation.position, player);
    } else {
        situation.turnHashes = game.turnHashes();
    }
    if (game.turn().chooser != player)
        return situation;
    situation.moves = game.legalMoves();
    for (std::size_t plies = game.plyCount(); plies > 0 && game.ply(plies - 1).move.keepsTurn;
         --plies)
        ++situation.actionsThisTurn;
    return situation;
}

Position determinise(const Rules &rules, const Situation &situation, std::uint64_t seed)
{
    if (!rules.hidesPieces)
        return situation.position;
    try {
        Determiniser determiniser(rules, situation, seed);
        for (const Piece &piece : situation.unseen)
            determiniser.place(piece);
        determiniser.keepGameGoing();
        return determiniser.position();
    } catch (const Fault &) {
        return situation.position;
    }
}

} // namespace karakuri::zrf
