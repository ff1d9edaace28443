#pragma once

#include "runtimes/core/language/result.h"
#include "runtimes/zrf/lab/game_summary.h"

#include <QJsonObject>

namespace karakuri::cli {

/// A line of `match --json`, which holds all that a report needs.
QJsonObject toJson(const zrf::GameSummary &game);
Result<zrf::GameSummary> readGameSummary(const QByteArray &line);

} // namespace karakuri::cli
