#pragma once

#include "runtimes/core/language/language.h"

namespace karakuri::zrf {

class Position;
struct Rules;

const Language &language();

/// Null if the compilation has no program.
std::shared_ptr<const Rules> rulesOf(const Compilation &compilation);
/// The position that setting::position gave, if it gave one.
std::optional<Position> startOf(const Compilation &compilation);

/// What the innermost macro call around an offset of the main file stands for, laid out as source.
/// It needs only the compilation's sources, so it works on rules that have errors.
Result<std::string> expansionAt(const Compilation &compilation, Offset offset);

} // namespace karakuri::zrf
