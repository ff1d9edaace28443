#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// The game's own texts, its numbers, and each piece with a diagram of its moves.
Report rulebookOf(const Rules &rules);

/// The pieces' sections alone.
std::vector<Section> describePieces(const Rules &rules);

} // namespace karakuri::zrf
