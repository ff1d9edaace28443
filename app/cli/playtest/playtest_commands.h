#pragma once

#include "app/cli/support/command.h"

namespace karakuri::cli {

Command matchCommand();
Command joinCommand();

} // namespace karakuri::cli
