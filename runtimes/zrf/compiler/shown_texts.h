#pragma once

#include "runtimes/zrf/model/rules.h"
#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

/// The names and texts of one variant that a player may be shown. Some come twice, or are empty.
std::vector<std::string> shownTextsOf(const Rules &rules);

/// The entries of a game's own translations that are for nothing in this variant, nor for a name or
/// text that another spells out. One that a macro pastes together for another variant is among
/// them.
std::vector<Translations::Entry> doubtfulEntries(const Rules &rules, const Expander &expander);

} // namespace karakuri::zrf
