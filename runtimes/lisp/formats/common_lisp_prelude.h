#pragma once

#include <set>
#include <string>

namespace karakuri::lisp {

/// Whether the prelude has a function of this name, in lower case.
bool isInPrelude(const std::string &name);

/// The Common Lisp definitions of those of the names that it has, and of all that they need.
/// Helpers start with "%". Only they are called from within, so a program may redefine the rest.
std::string preludeFor(std::set<std::string> names);

} // namespace karakuri::lisp
