#pragma once

#include "runtimes/gmc4/assembler/syntax.h"
#include "runtimes/gmc4/assembly.h"

namespace karakuri::gmc4 {

/// Takes any dialect but Syntax::Dump.
Assembly assemble(std::string_view text, Syntax syntax);

} // namespace karakuri::gmc4
