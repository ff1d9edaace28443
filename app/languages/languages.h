#pragma once

#include "runtimes/core/language/language.h"

#include <span>

namespace karakuri {

std::span<const Language *const> allLanguages();

/// Each gives null if there is none.
const Language *languageWithId(std::string_view id);
const Language *languageWithEnding(std::string_view ending);
const Language *languageResembling(std::string_view text);

} // namespace karakuri
