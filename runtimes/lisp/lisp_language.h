#pragma once

#include "runtimes/core/language/language.h"
#include "runtimes/lisp/syntax/notation.h"

namespace karakuri::lisp {

const Language &language();

/// The one that the settings choose, or else the one that the text is in.
Notation notationOf(std::string_view text, const Settings &settings);

} // namespace karakuri::lisp
