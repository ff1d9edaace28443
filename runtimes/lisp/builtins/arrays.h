#pragma once

#include "runtimes/lisp/machine/value.h"

#include <span>

namespace karakuri::lisp {

class Store;

/// Calls an array: `name[i;j]` reads an element, and `name[SET;v;i;j]` writes one.
Value useArray(Store &store, Value name, std::span<const Value> arguments);

} // namespace karakuri::lisp
