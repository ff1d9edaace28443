#pragma once

#include "runtimes/core/language/message.h"

namespace karakuri {

/// A keyword's usage, such as "PRINT item;item", with its placeholders open to translation.
/// They are in lower case or, in a usage that starts with a parenthesis, in upper case.
Message describeUsage(std::string_view usage);

} // namespace karakuri
