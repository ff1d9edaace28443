#pragma once

#include "runtimes/core/language/token.h"

namespace karakuri::zrf {

std::vector<Token> colour(std::string_view text);

} // namespace karakuri::zrf
