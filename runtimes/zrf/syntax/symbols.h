#pragma once

#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

/// The macros, games, pieces and other names that the files define in so many words.
std::vector<Symbol> findSymbols(const Expander &expander);

} // namespace karakuri::zrf
