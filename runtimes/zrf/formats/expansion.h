#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/result.h"

namespace karakuri::zrf {

/// The whole file with the rules of its includes, and without a macro left in it.
Result<std::string, Diagnostic> expandAll(const Sources &sources);

/// What the innermost macro call around an offset of the main file stands for, laid out as source.
/// It works on rules that have errors.
Result<std::string> expandCallAt(const Sources &sources, Offset offset);

} // namespace karakuri::zrf
