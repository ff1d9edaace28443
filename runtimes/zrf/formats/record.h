#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

struct RecordLine {
    std::string text;
    SourceRange range; ///< in the record
};

/// A saved game as it is written, before any rules have been applied to it.
struct Record {
    std::string rulesFile; ///< the base name, if the record gives one
    /// What to compile the rules with: the variant, the parameters and the first position.
    Settings settings;
    std::vector<RecordLine> edits; ///< Zillions' changes to the first position, such as "(x a1)"
    std::vector<RecordLine> moves;
    SourceRange variantLine;
    bool isVariantCertain = false; ///< a line such as "; Variant: …" may only be a comment
};

/// Reads a .zsg or a .moves file, which it tells apart by the first line.
Result<Record, Diagnostic> readRecord(std::string_view text);

/// Takes a title that is not among `variants` out of the settings, and gives a warning, if there is
/// only one game to choose or the line may be a comment. The rules must then be compiled again.
std::optional<Diagnostic> dropLostVariant(Record &record, const std::vector<std::string> &variants);

/// The game as far as the record is legal.
struct Replay {
    Game game;
    std::optional<Diagnostic> error; ///< its range is in the record; a fault is in Game::fault()
};

/// Calls `visit`, if there is one, with the first position and after each move.
/// `start` is the position that the rules were compiled to start from, if any.
Replay replay(const std::shared_ptr<const Rules> &rules, const std::optional<Position> &start,
              const Record &record, const std::function<void(const Game &)> &visit = {});

/// One move to a line, under a header that holds everything needed to open the game again.
std::string writeMoves(const Game &game, std::string_view rulesFile);
/// Zillions' format. What that cannot hold, such as parameters, goes into comment lines.
std::string writeZsg(const Game &game, std::string_view rulesFile);

} // namespace karakuri::zrf
