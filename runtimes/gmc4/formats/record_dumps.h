#pragma once

#include "runtimes/gmc4/formats/dump.h"

/// The dumps that programs write for other programs.
namespace karakuri::gmc4 {

/// With one nibble in each byte.
void readIntelHex(const std::vector<ScannedLine> &lines, Dump &dump);
/// The FX-Micom simulator's XML. The text must hold an `<ArrayOfString`.
void readFxp(std::string_view text, Dump &dump);
/// MikeAssembler's `raw` JSON.
void readRawJson(std::string_view text, Dump &dump);

} // namespace karakuri::gmc4
