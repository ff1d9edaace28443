#pragma once

#include "app/cli/support/command.h"

namespace karakuri::cli {

Command learnCommand();
Command thinkCommand();
Command engineCommand();

} // namespace karakuri::cli
