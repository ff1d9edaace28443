#pragma once

#include "runtimes/gmc4/formats/dump.h"

/// Tables whose rows are an address, a bar and cells: MikeAssembler's, and those in articles.
namespace karakuri::gmc4 {

bool isRow(Lexemes words);

void readRows(const std::vector<ScannedLine> &lines, Dump &dump);

} // namespace karakuri::gmc4
