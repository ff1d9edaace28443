#pragma once

#include "app/cli/command.h"

namespace karakuri::cli {

Command matchCommand();
Command joinCommand();

} // namespace karakuri::cli
