#pragma once

#include "runtimes/core/language/source.h"
#include "runtimes/zrf/model/board.h"
#include "runtimes/zrf/model/position.h"
#include "runtimes/zrf/model/translations.h"

#include <map>
#include <memory>

namespace karakuri::zrf {

struct Code;

struct PlayerInfo {
    std::string name;
    bool isRandom = false;  ///< its name starts with ?, and its moves are picked for it
    bool isNeutral = false; ///< it never chooses a move
};

struct Turn {
    Player chooser = 0; ///< decides, and wins or loses
    Player mover = 0;   ///< owns the pieces that move
    MoveType moveType = noMoveType;
};

/// Here and below, texts and paths are the author's own. Rules::shown() translates a text.
struct PieceInfo {
    std::string name;
    std::string notation; ///< a shorter name for move lists, if it has one
    std::string help;
    std::string description;
    std::vector<std::vector<std::string>> images; ///< by player, then piece set
    Layer layer = 0;
    AttributeSet attributes = 0; ///< those that are true on a new piece
    bool isDummy = false;        ///< a marker rather than material
    bool hasDrops = false;
    std::optional<Number> worth; ///< a hint for a computer player
    SourceRange range;           ///< of its name
};

struct Attribute {
    std::string name;
    std::string badgeTitle; ///< if there is one, a piece that has the attribute wears a badge
    std::string badgeImage;
};

struct Parameter {
    std::string name;
    std::string help;
    Number value = 0;
    Number declaredValue = 0; ///< before any setting overrode it
    bool isSwitch = false;    ///< declared as true or false, which are 1 and 0
    SourceRange range;        ///< of the declared value
};

struct Counter {
    std::string name;
    std::string title; ///< if there is one, the counter is shown beside the board
    bool isPerPlayer = false;
    Number start = 0;
    std::size_t firstSlot = 0;
    std::optional<Number> worth; ///< of one unit: a hint for a computer player

    std::size_t slotOf(Player player) const { return firstSlot + (isPerPlayer ? player : 0); }
};

/// A number that is worked out for each player and shown beside the counters, such as an income.
struct Readout {
    std::string title;
};

/// A set of cells that rule code works out for each player.
struct Region {
    std::string name;
    std::string title;     ///< if there is one, the board offers the region as an overlay
    bool liftsFog = false; ///< the board shades what lies outside the viewer's own
};

/// Something to buy: a piece, or an offer such as an upgrade.
struct ShopItem {
    std::string name;
    std::string group; ///< a heading in the shop
    std::string help;
    TypeId type = noType; ///< the piece that it places, whose images it uses
    std::string image;    ///< of an offer
};

enum class Passing { Never, Always, WhenForced };
enum class MaximalCaptures { Off, ByCount, ByCountThenType };

struct Options {
    Passing passTurn = Passing::Never;
    MaximalCaptures maximalCaptures = MaximalCaptures::Off;
    bool passPartial = false;
    bool recycleCaptures = false;
    bool recyclePromotions = false;
    bool includeOffPieces = false;
    bool discardCascades = false;
    bool repetitionDraws = true;

    bool animateCaptures = true;
    bool animateDrops = true;
    bool preventFlipping = false;
    bool smartMoves = true;
    bool highlightGoals = true;
    bool showMovesList = true;
    bool progressiveLevels = false;
    bool silentRandomMoves = false;
};

/// One variant of a rules file, compiled. It never changes, so threads may share it.
struct Rules {
    /// As in Compilation::variants, where a repeated title has a number added, but with a "-" for
    /// each separator in the menu.
    std::vector<std::string> menu;
    std::string title; ///< as in the menu
    std::string description;
    std::string history;
    std::string strategy;
    std::string solution; ///< the path of a saved game
    std::string engine;   ///< a plug-in that holds the real rules, so that there are no moves here
    std::map<std::string, std::string, std::less<>> sounds; ///< by clause, such as "move-sound"
    bool isExtended = false;

    Options options;
    Board board;
    std::vector<PlayerInfo> players;
    std::vector<Turn> turns;
    std::uint16_t repeatFrom = 0;    ///< the turn that follows the last
    std::vector<std::string> layers; ///< at least one; the first is drawn on top
    std::vector<PieceInfo> pieces;
    std::vector<Attribute> attributes;
    std::vector<std::string> moveTypes;
    std::vector<CellSet> goalCells; ///< by player: those that an absolute-config names

    std::vector<Parameter> parameters;
    std::vector<Counter> counters;
    std::vector<Readout> readouts;
    std::vector<Region> regions;
    std::vector<ShopItem> shop;
    std::optional<std::size_t> currency; ///< the counter from which prices are paid
    bool hidesPieces = false;

    /// As board-setup leaves it, before any code has run.
    Position setup;
    Sources sources;
    Translations translations;
    std::shared_ptr<const Code> code;

    IdRange<Player> playerIds() const { return IdRange<Player>(players.size()); }
    IdRange<TypeId> typeIds() const { return IdRange<TypeId>(pieces.size()); }
    const Turn &turnOf(const Position &position) const { return turns[position.turnState().turn]; }
    Piece newPiece(TypeId type, Player owner) const
    {
        return {type, owner, pieces[type].attributes};
    }
    const std::string &nameOf(Cell cell) const { return board.cells[cell].name; }
    /// Such as "White Knight".
    std::string nameOf(const Piece &piece) const;
    /// A name or a text of these rules, for a person to read.
    Message shown(std::string_view text) const;
    Message shown(const Piece &piece) const;
    Message shownPlayer(Player player) const { return shown(players[player].name); }
    Message shownType(TypeId type) const { return shown(pieces[type].name); }
    /// Its help. If it has none: the translation of its name, or else `otherwise`.
    Message shownHelp(const Parameter &parameter, std::string_view otherwise = {}) const;
    /// The next player in order who is neither neutral nor random.
    Player opponentOf(Player player) const;

    std::optional<Cell> findCell(std::string_view name) const;
    std::optional<Player> findPlayer(std::string_view name) const;
    std::optional<TypeId> findType(std::string_view name) const;
};

/// With nothing on the board or in the pools, and each counter at its start.
Position blankPosition(const Rules &rules);

/// The players who choose their moves: neither neutral nor random.
std::vector<Player> contestantsOf(const Rules &rules);

} // namespace karakuri::zrf
