#pragma once

#include "app/documents/language_module.h"

namespace karakuri::lisp {

const LanguageModule &languageModule();

} // namespace karakuri::lisp
