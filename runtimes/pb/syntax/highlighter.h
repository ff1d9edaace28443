#pragma once

#include "runtimes/core/language/token.h"
#include "runtimes/pb/syntax/listing.h"

namespace karakuri::pb {

std::vector<Token> highlight(const SourceFile &source, const Listing &listing);

} // namespace karakuri::pb
