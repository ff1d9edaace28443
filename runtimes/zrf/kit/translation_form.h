#pragma once

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// An edit of the main file that lists, for the author to fill in, each name and text of any
/// variant that has no entry in that language. Nothing, if all have one.
std::optional<TextEdit> editToTranslate(const Rules &rules, const std::string &language);

} // namespace karakuri::zrf
