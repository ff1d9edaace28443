#pragma once

#include "app/documents/language_module.h"

#include <span>

namespace karakuri {

std::span<const LanguageModule *const> allModules();
const LanguageModule &moduleFor(const Language &language);

} // namespace karakuri
