#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/pb/syntax/codes.h"

#include <span>

namespace karakuri::pb {

struct KeywordEntry {
    enum class Role { Function, Clause, Statement, Command };

    Code code = 0;
    std::string_view name;
    Role role = Role::Function;
    Version since = Version::One;
    std::string_view usage;
    Message help;
};

std::span<const KeywordEntry> keywordTable();

/// Null if the code is no keyword.
const KeywordEntry *keywordFor(Code c, Version version = Version::Two);

} // namespace karakuri::pb
