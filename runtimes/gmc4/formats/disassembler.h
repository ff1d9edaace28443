#pragma once

#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

/// Where each instruction starts. Code that a run can reach comes first, and the rest of the
/// program area is read as code where it fits in between. Every other cell is data.
std::array<bool, loadableCells> instructionStarts(const Assembly &assembly);

/// Source in the Classic dialect, with labels, that assembles to the same cells.
std::string disassemble(const Assembly &assembly);
/// Keeps the dump's comments.
std::string disassembleDump(const SourceFile &source);

} // namespace karakuri::gmc4
