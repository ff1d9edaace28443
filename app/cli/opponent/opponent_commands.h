#pragma once

#include "app/cli/support/command.h"

namespace karakuri::cli {

Command thinkCommand();
Command engineCommand();

} // namespace karakuri::cli
