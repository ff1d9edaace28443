#pragma once

#include "app/cli/support/command.h"
#include "runtimes/zrf/evaluation/weights.h"
#include "runtimes/zrf/game/game.h"

/// The two halves of `engine`. Each answers standard input, from the greeting to the end.
namespace karakuri::cli {

ExitStatus serveJson(const QCommandLineParser &parser, const zrf::Game &start,
                     const zrf::Weights &weights, const QByteArray &greeting);
ExitStatus serveUci(const QCommandLineParser &parser, const zrf::Game &start,
                    const zrf::Weights &weights);

/// Waits for the next line of standard input that is not blank. Empty at the end.
QByteArray readRequestLine();

} // namespace karakuri::cli
