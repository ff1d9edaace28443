#pragma once

#include "app/cli/support/command.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::cli {

/// Compiles the rules that the first operand names and plays the record, unless its path is empty.
/// `visit` sees the first position and each one after. Whatever goes wrong is printed.
Result<zrf::Game, ExitStatus> loadGame(const QCommandLineParser &parser, const QString &recordPath,
                                       const std::function<void(const zrf::Game &)> &visit = {});

} // namespace karakuri::cli
