#pragma once

#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

/// Whether a top-level form is rules, and not text that the compiler skips.
bool isRules(const Expander &expander, const Syntax &form);

/// See Language::codeOfIncludes().
std::vector<std::string> rulesOfIncludes(const Sources &sources);

} // namespace karakuri::zrf
