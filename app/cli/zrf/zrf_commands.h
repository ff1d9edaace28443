#pragma once

#include "app/cli/support/command.h"

namespace karakuri::cli {

Command perftCommand();
Command replayCommand();

} // namespace karakuri::cli
