#pragma once

#include "app/documents/language_module.h"

namespace karakuri::gmc4 {

const LanguageModule &languageModule();

} // namespace karakuri::gmc4
