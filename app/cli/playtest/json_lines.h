#pragma once

#include "runtimes/core/language/result.h"
#include "runtimes/zrf/lab/rating.h"

#include <QJsonObject>

namespace karakuri::cli {

/// A line of `match --json`, which holds all that a report needs.
QJsonObject toJson(const zrf::GameSummary &game);
Result<zrf::GameSummary> readGameSummary(const QByteArray &line);
/// How the match stands, for whoever reads the lines. `join` works it out afresh.
QJsonObject toJson(const zrf::PairTally &tally, const std::optional<zrf::Sprt> &sprt);

} // namespace karakuri::cli
