#pragma once

#include "runtimes/zrf/fast/bytecode.h"

namespace karakuri::zrf {

/// A condition that depends only on which type of piece stands in one place.
struct TypeTest {
    Location location;
    Layer layer = 0;
    Word types = 0; ///< that pass; see typeBit()

    /// Nothing for any other condition, or for one that tells apart types which share a bit.
    static std::optional<TypeTest> of(const Code &code, const Expression &condition);

    /// Makes it the `or` or the `and` of both, if the other is a test of the same place.
    bool join(const std::optional<TypeTest> &other, bool isOr);
};

} // namespace karakuri::zrf
