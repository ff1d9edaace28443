#pragma once

#include "app/documents/language_module.h"

namespace karakuri::zrf {

const LanguageModule &languageModule();

} // namespace karakuri::zrf
