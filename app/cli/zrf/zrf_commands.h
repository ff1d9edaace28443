#pragma once

#include "app/cli/command.h"

namespace karakuri::cli {

Command perftCommand();
Command replayCommand();

inline QList<Command> zrfCommands()
{
    return {perftCommand(), replayCommand()};
}

} // namespace karakuri::cli
