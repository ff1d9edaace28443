#pragma once

#include "runtimes/zrf/model/ids.h"

namespace karakuri::zrf {

/// What a player tried to do: move a piece, drop one, buy something or, with nothing set, pass.
struct Attempt {
    Cell from = noCell;
    Cell to = noCell;
    TypeId dropped = noType;
    ItemId bought = noItem;
};

} // namespace karakuri::zrf
