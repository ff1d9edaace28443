#pragma once

#include "runtimes/zrf/engine/route.h"
#include "runtimes/zrf/engine/tracked_position.h"
#include "runtimes/zrf/model/allowance.h"

namespace karakuri::zrf {

/// Where a running block's results go. With nothing set, they go nowhere.
struct Sink {
    MoveList *moves = nullptr;
    CellSet *covered = nullptr;
    Cell target = noCell; ///< the block stops at the first move that would capture here
    bool hasHitTarget = false;
};

/// A guarded piece that could be captured.
struct Threat {
    Cell target = noCell;
    Cell attacker = noCell;
};

/// Whether the move would take the piece on the first layer of the target.
bool wouldCapture(const Move &move, Cell target);

/// Runs rule code on a position. It looks up no names and, once warm, allocates nothing.
/// Any of its functions may throw a Fault.
class Interpreter {
public:
    /// Registers for one level of nested code, which are used again by the next at that level.
    class Lease {
    public:
        explicit Lease(Interpreter &owner);
        Lease(const Lease &) = delete;
        Lease &operator=(const Lease &) = delete;
        ~Lease() { --m_owner.m_level; }

        Registers &operator*() const { return m_registers; }

    private:
        Interpreter &m_owner;
        Registers &m_registers;
    };

    Interpreter(const Rules &rules, const Code &code, TrackedPosition &position,
                const Allowance &allowance);
    Interpreter(const Interpreter &) = delete;
    Interpreter &operator=(const Interpreter &) = delete;

    const Rules &rules() const { return m_rules; }
    const Code &code() const { return m_code; }
    TrackedPosition &position() { return m_position; }
    const Turn &turn() const { return m_rules.turnOf(*m_position); }
    /// All but the dummies and the killed, in the order in which the board declares them.
    const std::vector<Cell> &realCells() const { return m_realCells; }
    const CellSet &realSet() const { return m_realSet; }

    /// Runs to the end of the block.
    void run(Registers &registers, Sink &sink);
    /// Runs one statement. False once the block has ended.
    bool step(Registers &registers, Sink &sink);
    /// Runs a whole block, statement by statement.
    void interpret(const Start &start, Sink &sink);

    /// The plain one, until another is set.
    Route &route() { return *m_route; }
    void setRoute(std::unique_ptr<Route> route) { m_route = std::move(route); }

    bool test(const Expression &condition, const Registers &registers, Cell here);
    /// Makes a CellTest at the given cell, ignoring its location and any negation.
    bool testCell(const Expression &test, const Registers &registers, Cell cell);
    bool isEnemy(const Piece &piece, Player mover) const;
    Player playerMeant(Player player, Player mover) const;
    Number value(const Expression &expression, const Registers &registers, Cell here);
    /// Evaluates outside any block, as a price or a goal is.
    Number valueFor(Player player, const Expression &expression, Cell here = noCell);
    void write(const Text &text, const Registers &registers, std::string &out);
    /// The same for a person to read, and so with its translations.
    Message phrase(const Text &text, const Registers &registers);
    Cell locate(Location location, const Registers &registers, Cell here) const
    {
        return zrf::locate(m_rules.board, registers.mover, registers.cursors,
                           m_position->turnState(), location, here);
    }

    /// The cell from which the attacker could capture on the target, or noCell.
    Cell findAttacker(Player attacker, Cell target, MoveType moveType);
    /// Whether the block is of that move type, and offers a move that captures on the target.
    bool captures(const Start &start, Cell target, MoveType moveType);
    /// The first of the player's guarded pieces, from a cell on, that the turn's mover could take.
    std::optional<Threat> firstThreat(Player player, const Turn &turn, Cell first = {});

    /// Worked out once for each position. It lasts until the position changes.
    const CellSet &region(std::size_t region, Player player);

    /// Whether the region is being worked out, so that to ask for it would be a fault.
    bool isFilling(std::size_t region, Player player) const
    {
        return m_regions[region * m_rules.players.size() + player].isUnderWay;
    }
    /// Adds the real cells on which the condition holds for the player, outside any block.
    void addCellsWhere(const Expression &condition, Player player, CellSet &cells);

    /// A hash of all that a test can depend on, besides the registers.
    std::uint64_t stateHash() const;

    /// Counts work against the allowance.
    void spend(std::int64_t statements)
    {
        if ((m_untilCheck -= statements) < 0) [[unlikely]]
            checkAllowance();
    }
    void renewAllowance();

private:
    struct CachedRegion {
        std::optional<std::uint64_t> key;
        bool isUnderWay = false;
        CellSet cells;
    };

    // interpreter.cpp
    bool execute(Registers &registers, Sink &sink);
    Cell cellAtCoordinates(const Statement &statement, const Registers &registers);
    void beginLoop(const Statement &statement, Registers &registers);
    void setPositionFlag(const Statement &statement, Registers &registers);
    void announce(const Text &text, const Registers &registers);
    void checkAllowance();
    [[noreturn]] void fail(const Registers &registers, Message message,
                           SourceRange range = {}) const;

    // effects.cpp
    void recordEffect(const Statement &statement, Registers &registers);
    void closeSegment(const Statement &statement, Registers &registers, bool isCopy);
    void cascade(const Statement &statement, Registers &registers);
    void add(const Statement &statement, Registers &registers, Sink &sink);
    void offer(const Addition &addition, Registers &registers, MoveList &moves);
    void aim(Move &move, const Addition &addition, const Registers &registers) const;

    // expressions.cpp
    CellSet realCellsWhere(const Expression &condition, const Registers &registers);
    Number readCell(const Expression &expression, Cell cell) const;
    Number fold(const Expression &expression, const Registers &registers, Cell here);
    Number counterValue(std::size_t slot, const Registers &registers) const;
    void fillRegion(std::size_t region, Player player, CellSet &cells);

    // threats.cpp
    bool isAttacked(Cell cell, MoveType moveType, const Registers &registers);
    bool isDefended(Cell cell, MoveType moveType, const Registers &registers);
    TrackedPosition::Checkpoint suppose(Cell cell, Player owner, const Registers &registers);
    Cell searchUnbounded(Player attacker, Cell target, MoveType moveType);

    const Rules &m_rules;
    const Code &m_code;
    TrackedPosition &m_position;
    std::vector<Cell> m_realCells;
    CellSet m_realSet;
    std::vector<Player> m_movers; ///< the players whose pieces can threaten

    Allowance m_allowance;
    std::int64_t m_left = 0;
    std::int64_t m_untilCheck = 0;

    std::vector<std::unique_ptr<Registers>> m_levels;
    std::size_t m_level = 0;
    bool m_isSeekingAttacker = false;
    std::vector<CachedRegion> m_regions;
    std::unique_ptr<Route> m_route = std::make_unique<Route>(*this);
};

} // namespace karakuri::zrf
