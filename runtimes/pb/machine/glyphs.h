#pragma once

#include "runtimes/pb/syntax/codes.h"

namespace karakuri::pb {

inline constexpr int glyphWidth = 5;
inline constexpr int glyphHeight = 7;

/// Counts from the top left.
bool hasDot(Code character, int column, int row);

} // namespace karakuri::pb
