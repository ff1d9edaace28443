#pragma once

#include "runtimes/core/token.h"
#include "runtimes/pb/listing.h"

namespace karakuri::pb {

std::vector<Token> tokensOf(const SourceFile &source, const Listing &listing);

} // namespace karakuri::pb
