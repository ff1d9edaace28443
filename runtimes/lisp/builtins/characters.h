#pragma once

#include "runtimes/lisp/machine/value.h"

#include <string>

namespace karakuri::lisp {

class Store;

/// A digit is a number, and any other character a symbol.
Value characterNamed(Store &store, const std::string &text);

/// A list of words of six characters, which is how many a word of the IBM 7090 held.
Value printNameOf(Store &store, std::string_view text);

} // namespace karakuri::lisp
