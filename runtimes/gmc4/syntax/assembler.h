#pragma once

#include "runtimes/gmc4/syntax/assembly.h"
#include "runtimes/gmc4/syntax/syntax.h"

namespace karakuri::gmc4 {

/// Takes any dialect but Syntax::Dump.
Assembly assemble(std::string_view text, Syntax syntax);

} // namespace karakuri::gmc4
