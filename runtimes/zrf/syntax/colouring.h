#pragma once

#include "runtimes/core/token.h"

namespace karakuri::zrf {

std::vector<Token> colour(std::string_view text);

} // namespace karakuri::zrf
