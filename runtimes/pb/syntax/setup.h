#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/id_range.h"
#include "runtimes/pb/syntax/characters.h"

#include <map>

namespace karakuri::pb {

/// One of the program areas P0 to P9. Its own type keeps it from being passed for a line number.
enum Area : int; // with braces, lupdate misfiles the messages of Setup
inline constexpr int areaCount = 10;
inline constexpr IdRange<Area> allAreas(areaCount);

inline constexpr int stepsPerCell = 8;
inline constexpr int plainSteps = 544;
inline constexpr int expandedSteps = 1568;
inline constexpr int mostSteps = 99'999;
inline constexpr int mostExtraCells = 974;

/// Such as "P0".
std::string areaName(Area area);

/// A to Z are 0 to 25, and the cells that DEFM adds follow.
using CellIndex = int;
inline constexpr CellIndex dollarCell = -1;

/// "A", "Z(1)" or "$".
std::string cellName(CellIndex cell);
/// Also takes the other names of a cell, such as "A$" and "A(27)".
std::optional<CellIndex> cellNamed(std::string_view name);

struct Model {
    std::string_view name;
    Version version = Version::One;
    int steps = plainSteps;
};

std::span<const Model> models();

/// A line such as `#defm 4`. Other simulators skip it, as they do any line without a number.
struct Directive {
    std::string name;
    SourceRange range;
    SourceRange argument;
};

/// The version of the directives, which `#karakuri` states.
inline constexpr int directivesVersion = 1;

std::span<const std::string> directiveNames();

/// What a program needs besides its lines.
struct Setup {
    std::optional<Model> model;
    std::optional<int> steps;
    std::optional<Escapes> escapes;
    int extraCells = 0;
    std::vector<Area> startAreas; ///< run one after another
    std::map<CellIndex, std::string> notes;

    int capacity() const { return steps.value_or(model.value_or(Model()).steps); }

    /// Says what is wrong with the argument, if anything is.
    std::optional<Message> apply(std::string_view directive, std::string_view argument);
};

} // namespace karakuri::pb
