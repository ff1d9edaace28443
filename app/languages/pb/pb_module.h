#pragma once

#include "app/documents/language_module.h"

namespace karakuri::pb {

const LanguageModule &languageModule();

} // namespace karakuri::pb
