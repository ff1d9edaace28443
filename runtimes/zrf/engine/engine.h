#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/engine/turn_history.h"
#include "runtimes/zrf/model/outcome.h"

#include <deque>
#include <unordered_map>

namespace karakuri::zrf {

/// What a move did, for whoever wants more than the position that it led to.
struct MoveLog {
    std::vector<Event> events;
    std::size_t ownEvents = 0;    ///< those after them come from the code between turns
    std::vector<Activation> runs; ///< the code that acted on the true position
};

/// Lists, makes and unmakes moves on a position of its own. It is what a search works with, and
/// belongs to one thread. It interprets the rules until it is given another Route. Any of its
/// functions may throw a Fault.
class Engine {
public:
    /// The steps by which the moves that blocks offer are narrowed to the legal ones.
    enum class Stage { Offered, Prioritised, Maximal, Legal };

    struct Undo {
        TrackedPosition::Checkpoint checkpoint;
        std::size_t turns = 0;
    };

    /// `turnHashes` are those of the turns so far, the present one included.
    Engine(const Rules &rules, Position position, const Allowance &allowance = {},
           std::vector<std::uint64_t> turnHashes = {});
    Engine(const Engine &) = delete;
    Engine &operator=(const Engine &) = delete;

    const Position &position() const { return *m_position; }
    const Turn &turn() const { return m_interpreter.turn(); }
    const std::vector<std::uint64_t> &turnHashes() const { return m_turns.hashes(); }
    /// Whether an earlier turn began as the present one did.
    bool isRepetition() { return m_turns.hasLatestOccurred(2); }
    Interpreter &interpreter() { return m_interpreter; }

    /// Runs the code that starts the first turn of a game.
    void startGame(MoveLog &log);

    /// While the shop is shut no purchases are listed, which spares a search most of its work.
    void setShopOpen(bool isOpen) { m_isShopOpen = isOpen; }
    /// Works on the view of the player who chooses.
    void listMoves(MoveList &moves, Stage stage = Stage::Legal);

    /// For going back to the present position, from any later one.
    Undo checkpoint() const { return {m_position.checkpoint(), turnHashes().size()}; }
    Undo make(const Move &move, MoveLog *log = nullptr);
    void unmake(const Undo &undo);
    /// Whether the move just made has ended the game.
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    /// How the game ends when listMoves() has given nothing.
    Outcome outcomeWithoutMoves();

    /// Threats to what the player's `checkmated` goals guard, from whoever moves next.
    std::vector<Threat> threatsTo(Player player);
    /// A threat that makes the move illegal.
    std::optional<Threat> threatAfter(const Move &move);

private:
    // legal_moves.cpp
    void listOffered(MoveList &moves);
    void keepTopPriority(MoveList &moves) const;
    void keepMaximal(MoveList &moves);
    std::int64_t scoreChain(const Move &move, int length);
    void keepSafe(MoveList &moves);
    void addPass(MoveList &moves);
    const Turn *nextRivalTurn(Player player) const;

    // engine.cpp
    bool apply(const Move &move, MoveLog *log);
    void findHidden();
    bool resolve(const Move &move, MoveLog *log);
    bool continueChain(const Move &move);
    void endTurn(MoveLog *log);
    void judgeGoals(Player lastChooser);
    void judgeRepetition(Player lastChooser);
    void runScript(std::optional<BlockId> script, MoveLog *log);
    void act(Registers &registers, MoveLog *log);
    std::uint16_t turnAfter(std::uint16_t turn) const;

    const Rules &m_rules;
    const Code &m_code;
    TrackedPosition m_position;
    Interpreter m_interpreter;
    TurnHistory m_turns;
    std::optional<Outcome> m_outcome;
    bool m_isShopOpen = true;

    std::vector<Spot> m_hidden;              ///< from the player who chooses
    std::optional<std::uint64_t> m_hiddenIn; ///< the state hash for which m_hidden holds
    Registers m_acting;
    MoveList m_continuations;
    std::deque<MoveList> m_chainLevels;
    std::vector<std::int64_t> m_scores;
    std::unordered_map<std::uint64_t, std::int64_t> m_chainScores;
};

} // namespace karakuri::zrf
