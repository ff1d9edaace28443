#pragma once

#include "runtimes/core/language/result.h"
#include "runtimes/pb/formats/modem.h"
#include "runtimes/pb/syntax/listing.h"

namespace karakuri::pb {

/// As SAVE would write a program that lies in P0 alone, and SAVE A any other.
/// The name keeps the first eight of its characters that the machine has.
std::vector<Codes> toTapeBlocks(const Listing &listing, std::string_view name);

/// The listing of the one recording on a tape.
Result<std::string> fromTapeBlocks(std::span<const TapeBlock> blocks);

} // namespace karakuri::pb
