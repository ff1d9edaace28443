#pragma once

#include "runtimes/zrf/model/ids.h"

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace karakuri::zrf {

class BoardGeometry;

/// A number for each cell that has one.
using Heat = std::vector<std::optional<double>>;

/// Green above zero and purple below, with the numbers themselves where they fit and no piece
/// would cover them.
void paintHeatMap(QPainter &painter, const BoardGeometry &geometry, const Heat &heat,
                  const std::function<bool(Cell)> &isCovered);

} // namespace karakuri::zrf
