#pragma once

#include "app/cli/support/command.h"

namespace karakuri::cli {

Command checkCommand();
Command runCommand();
Command verifyCommand();
Command exportCommand();
Command surveyCommand();

} // namespace karakuri::cli
