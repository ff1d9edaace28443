#pragma once

#include "runtimes/gmc4/formats/dump.h"

namespace karakuri::gmc4 {

/// Whether the text gives nibbles without being source.
bool isDump(std::string_view text);

/// Reads every form of dump, and tells them apart by content.
Dump readDump(std::string_view text);

/// BespokeASM's binary, which has two nibbles in a byte.
Assembly readPacked(std::string_view bytes);

} // namespace karakuri::gmc4
