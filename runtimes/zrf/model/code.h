#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/step.h"
#include "runtimes/zrf/model/cache_pool.h"
#include "runtimes/zrf/model/event.h"
#include "runtimes/zrf/model/expression.h"
#include "runtimes/zrf/model/names.h"

namespace karakuri::zrf {

struct CellInfo;

using BlockId = std::uint32_t;
using CallId = std::uint32_t;
inline constexpr CallId noCall = 0xFFFFFFFF;
inline constexpr std::uint32_t noText = 0xFFFFFFFF;

/// The site at which the machine takes a move.
inline constexpr Site turnSite = 0;

struct Statement {
    /// The comments say what `subject` is. See also traits.h.
    enum class Op : std::uint8_t {
        Go,
        GoToCoordinates,
        SetMark,
        SetFrom,
        SetTo,
        Verify,     ///< an index into Code::texts for its reason, or noText
        JumpUnless, ///< an address
        Jump,       ///< an address
        End,
        BeginLoop, ///< lists the cells that meet the first operand, in the order of the others
        NextCell,  ///< the address after the loop
        SetFlag,
        SetPositionFlag,
        SetVariable,
        Cascade,
        Add, ///< an index into Code::additions
        Capture,
        Create,     ///< a type, or none for the piece's own
        ChangeType, ///< a type
        ChangeOwner,
        Flip,
        SetAttribute,
        SetCounter,
        Cover,
        KeepTurn,
        SetEffort,
        SetNotation, ///< an index into Code::texts
        Announce,    ///< an index into Code::texts
        Resolve,     ///< the address after its code, which follows it
        Proceed,
    };

    Op op = Op::End;
    Layer layer = 0;
    Player player = theMover;
    Location location;
    std::uint32_t subject = 0;
    Site site = turnSite; ///< turnSite for a jump or an end, which the author did not write
    CallId call = noCall;
    Expression argument;
};

/// The details of `add` and its relatives.
struct Addition {
    std::vector<TypeId> types;
    MoveType continuation = noMoveType;
    bool isPartial = false;
    bool isCopy = false;
    bool isStrike = false;
};

/// A notation, an announcement or the reason for a test.
struct Text {
    struct Part {
        enum class Kind : std::uint8_t { Literal, CellName, PieceName, Value };

        Kind kind = Kind::Literal;
        std::string literal;
        Expression expression;
    };

    std::vector<Part> parts;
    Flourish flourish = Flourish::None;

    /// With %1 to %9 for the parts that are worked out. Empty if it cannot be written so.
    std::string pattern() const;
};

struct Block {
    enum class Role : std::uint8_t { Move, Drop, Purchase, Cover, TurnStart, TurnEnd };

    Role role = Role::Move;
    TypeId type = noType;
    MoveType moveType = noMoveType;
    ItemId item = noItem;
    Cell onlyCell = noCell; ///< of a drop
    std::optional<std::uint16_t> onlyZone;
    Address entry = 0;
    Address end = 0;
    CallId outerCall = noCall; ///< the macro call that holds the whole list of blocks
    SourceRange range;

    /// Whether it runs when that move type is asked for. noMoveType asks for all.
    bool fits(MoveType wanted) const { return wanted == noMoveType || wanted == moveType; }
    /// Whether it runs for a piece that stands on its first cell.
    bool belongsToPiece() const { return role == Role::Move || role == Role::Cover; }
};

struct MacroCall {
    std::uint32_t name = 0; ///< in Code::macros
    Site site = turnSite;
    CallId caller = noCall;
};

struct PieceCode {
    std::vector<BlockId> moves;
    std::vector<BlockId> drops;
    std::vector<std::vector<BlockId>> covers; ///< by region
    std::vector<Number> properties;
    std::optional<Expression> hiddenWhen;
};

struct ItemCode {
    Expression price;
    std::vector<BlockId> blocks;
};

struct Occupant {
    enum class Whose : std::uint8_t { Own, Opponent, Anyone };

    TypeId type = noType;
    Whose whose = Whose::Own;
    bool isNegated = false;
};

struct Goal {
    enum class Kind : std::uint8_t {
        And,
        Or,
        Not,
        PiecesRemaining,
        TotalPieceCount,
        Stalemated,
        Checkmated,
        Repetition,
        Captured,
        AbsoluteConfig,
        RelativeConfig,
        Connected, ///< one group of `occupants`, linked by `steps`, touches each of `zones`
        Condition,
    };

    Kind kind = Kind::And;
    Number count = 0;
    std::vector<TypeId> types;
    std::vector<Occupant> occupants;
    std::vector<Location> steps;
    std::vector<Cell> cells;
    std::vector<std::uint16_t> zones;
    Expression condition;
    std::vector<Goal> operands;
};

struct GoalClause {
    enum class Verdict : std::uint8_t { Win, Loss, Draw, Count };

    Verdict verdict = Verdict::Win;
    std::vector<Player> players;
    Goal goal;
    SourceRange range;
};

/// The pieces that one player's `checkmated` goals guard.
struct Royalty {
    std::vector<bool> types; ///< empty if there are none
    SourceRange range;
};

/// Which blocks could ever capture on which cells, for one mover.
struct Reach {
    struct Entry {
        BlockId block = 0;
        TypeId type = noType;
        Cell start = noCell;
        bool isDrop = false;
    };

    std::vector<std::vector<Entry>> byTarget;
    /// By block: those too complex to follow, which are always tried. Empty if there are none.
    std::vector<bool> isUnbounded;
};

/// The part of the rules that only the engine reads.
struct Code {
    Names names;
    std::vector<Statement> statements;
    std::vector<Block> blocks; ///< in the order of their statements
    std::vector<Addition> additions;
    std::vector<Text> texts;

    std::vector<PieceCode> pieces;
    std::vector<ItemCode> items;
    std::vector<std::optional<Expression>> regionTests;
    std::vector<Expression> readouts;
    std::optional<BlockId> turnStart;
    std::optional<BlockId> turnEnd;
    std::vector<std::vector<int>> axes; ///< by dimension name, then grid: its index there, or -1

    std::vector<MoveType> priorities;
    std::vector<GoalClause> goals;
    std::vector<Royalty> royalty; ///< by player
    bool testsThreats = false;
    std::vector<Reach> reach; ///< by player, if the rules test threats

    std::vector<SourceRange> sites;
    std::vector<MacroCall> calls;
    std::vector<std::string> macros;
    SourceRange prioritiesRange;
    SourceRange maximalCapturesRange;

    /// What engines have learnt about these rules. It changes how fast they are, and nothing else.
    std::shared_ptr<CachePool> caches = std::make_shared<CachePool>();

    /// From 1, for a dimension's name; 0 if the cell has no such dimension.
    Number coordinateOf(const CellInfo &cell, std::size_t dimension) const;
    const Block &blockAt(Address address) const;
    /// An error at a range within a statement, with the macro calls that lead to it.
    Diagnostic errorAt(Address address, SourceRange range, Message message) const;
};

} // namespace karakuri::zrf
