#pragma once

#include "runtimes/core/language/token.h"
#include "runtimes/pb/syntax/listing.h"

namespace karakuri::pb {

std::vector<Token> tokensOf(const SourceFile &source, const Listing &listing);

} // namespace karakuri::pb
