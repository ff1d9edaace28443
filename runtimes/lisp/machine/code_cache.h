#pragma once

#include "runtimes/lisp/machine/bytecode/call_stack.h"
#include "runtimes/lisp/machine/data/source_map.h"
#include "runtimes/lisp/machine/data/store.h"

namespace karakuri::lisp {

/// Compiles lists when they are first run, and owns the code for as long as it may be needed.
/// Snapshots share that code.
class CodeCache {
public:
    explicit CodeCache(const SourceMap &sources) : m_sources(&sources) {}

    const Procedure &lambda(Store &store, Value lambda);
    const Procedure &form(Store &store, Value form, Site site);
    const SourceMap &sources() const { return *m_sources; }

    /// From now on everything is compiled afresh. Calls that have begun finish in their old code.
    void invalidate() { m_known = {}; }
    /// Drops the code that neither a call nor a symbol uses, and adds what the rest mentions.
    void collect(const Store &store, const CallStack &stack, std::vector<Value> &roots);
    std::size_t memoryUsed() const;

private:
    const Procedure &add(Store &store, std::uint64_t key, Procedure procedure);

    const SourceMap *m_sources;
    std::vector<std::shared_ptr<const Procedure>> m_owned;
    std::unordered_map<std::uint64_t, const Procedure *> m_known;
};

/// The code that starts and resumes a task.
const Procedure &procedureFor(Task task);

} // namespace karakuri::lisp
