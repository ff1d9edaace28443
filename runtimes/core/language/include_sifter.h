#pragma once

#include "runtimes/core/language/source.h"

namespace karakuri {

/// What a Language that has includes also is. A program from elsewhere can include any file at
/// all, so an export shows only what this lets through.
class IncludeSifter {
public:
    virtual ~IncludeSifter() = default;

    /// For each source but the first, its code alone, on the same lines. Empty if it has none.
    virtual std::vector<std::string> codeOfIncludes(const Sources &sources) const = 0;
};

} // namespace karakuri
