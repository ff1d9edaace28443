#pragma once

#include "app/export/page_flow.h"

namespace karakuri {

/// Sets code on a grid, because no one font has kanji, ♥ and π at a fixed pitch.
/// A line that is too long goes on below, after a mark.
void setCode(PageFlow &flow, const Listing &listing, bool hasColour);

/// Repeats the headings on each page.
void setTable(PageFlow &flow, const Table &table);

} // namespace karakuri
