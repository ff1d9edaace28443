#pragma once

#include "runtimes/core/language/source.h"
#include "runtimes/core/language/step.h"

#include <memory>

namespace karakuri {

class Machine;

/// Compiled code. It never changes, so machines, snapshots and threads all share it.
class Program : public std::enable_shared_from_this<Program> {
public:
    virtual ~Program() = default;

    /// A machine about to take its first step.
    virtual std::unique_ptr<Machine> start() const = 0;

    /// The source of each site. Code that has no source uses a site with an empty range.
    virtual const std::vector<SourceRange> &sites() const = 0;

    /// What a real machine takes for a plain step. Gate::spend() adds to it.
    virtual Duration stepTime() const = 0;

    /// Where a breakpoint on a line, or on the rest of one, stops. By default that is the
    /// outermost of the sites that begin first in the range.
    virtual std::vector<Site> sitesIn(SourceRange range) const;

    /// Where a breakpoint on a place in the language's own terms stops: a label, P0-10, a function.
    virtual std::vector<Site> sitesNamed(std::string_view place) const = 0;
};

} // namespace karakuri
