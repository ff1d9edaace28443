#pragma once

#include "runtimes/zrf/model/translations.h"
#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

/// Reads each `(define NAME (translation 1 ja ("TEXT" "TRANSLATION")…))`. Zillions sees in it a
/// macro that nothing calls. A fault is only a warning, since the game can be played without it.
Translations readTranslations(Expander &expander);

} // namespace karakuri::zrf
