#pragma once

#include "runtimes/core/language/step.h"
#include "runtimes/lisp/machine/data/value.h"

#include <limits>
#include <unordered_map>

namespace karakuri::lisp {

/// Which pairs of the heap are the program's text, and where they came from. So code is found
/// again however it comes to be evaluated: called, passed to EVAL or handed to a FEXPR.
struct SourceMap {
    /// Of code that the program made, or that was typed.
    static constexpr Site nowhere = 0;
    /// Of a form that the translation added, whose evaluation is not a step of its own.
    static constexpr Site silent = std::numeric_limits<Site>::max();

    Site siteOfList(Value list) const { return find(lists, list); }
    /// An atom has no identity, so it is known by the pair whose CAR it is.
    Site siteOfCar(Value pair) const { return find(atoms, pair); }

    using Sites = std::unordered_map<std::uint32_t, Site>;
    Sites lists;
    Sites atoms;

private:
    static Site find(const Sites &sites, Value pair)
    {
        const auto found = sites.find(pair.bits());
        return found == sites.end() ? nowhere : found->second;
    }
};

} // namespace karakuri::lisp
