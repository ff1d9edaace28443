#include "runtimes/lisp/machine/code_cache.h"

#include "runtimes/lisp/machine/bytecode/compiler.h"
#include "runtimes/lisp/machine/fast/fast_loop.h"

#include <unordered_set>

namespace karakuri::lisp {

namespace {

std::uint64_t keyOf(Value source, Site site)
{
    return std::uint64_t{source.bits()} << 32U | site;
}

std::size_t bytesOf(const Procedure &procedure)
{
    const std::size_t each =
        sizeof(Instruction) + (procedure.superinstructions ? sizeof(Superinstruction) : 0);
    return sizeof procedure + procedure.code.size() * each;
}

/// Decides when collections fall, and so at which step a recorded run finds its memory full. It
/// must therefore stay the same, whatever becomes of the real sizes.
std::size_t chargeFor(const Procedure &procedure)
{
    constexpr std::size_t perProcedure = 136;
    constexpr std::size_t perInstruction = 20;
    return perProcedure + perInstruction * procedure.code.size();
}

} // namespace

const Procedure &CodeCache::lambda(Store &store, Value lambda)
{
    // As a form, the same list makes a FUNARG, so it needs another key.
    const std::uint64_t key = keyOf(lambda, SourceMap::silent);
    const auto known = m_known.find(key);
    return known != m_known.end() ? *known->second
                                  : add(store, key, compileLambda(store, *m_sources, lambda));
}

const Procedure &CodeCache::form(Store &store, Value form, Site site)
{
    const std::uint64_t key = keyOf(form, site);
    const auto known = m_known.find(key);
    return known != m_known.end() ? *known->second
                                  : add(store, key, compileForm(store, *m_sources, form, site));
}

void CodeCache::collect(const Store &store, const CallStack &stack, std::vector<Value> &roots)
{
    std::unordered_set<const Procedure *> used;
    const Procedure *previous = nullptr;
    for (const Activation &call : stack.calls) {
        if (call.procedure != previous)
            used.insert(previous = call.procedure);
    }
    for (const Value symbol : store.symbols.all()) {
        if (store.symbols[symbol].procedure)
            used.insert(store.symbols[symbol].procedure);
    }
    std::erase_if(m_known, [&](const auto &entry) { return !used.contains(entry.second); });
    std::erase_if(m_owned, [&](const auto &procedure) { return !used.contains(procedure.get()); });

    // The source may have been altered since, so that it no longer leads to these.
    for (const std::shared_ptr<const Procedure> &procedure : m_owned) {
        roots.push_back(procedure->source);
        roots.insert(roots.end(), procedure->forms.begin(), procedure->forms.end());
        roots.insert(roots.end(), procedure->parameters.begin(), procedure->parameters.end());
        for (const Instruction &instruction : procedure->code)
            roots.push_back(instruction.operand);
    }
}

std::size_t CodeCache::memoryUsed() const
{
    std::size_t bytes = 0;
    for (const std::shared_ptr<const Procedure> &procedure : m_owned)
        bytes += bytesOf(*procedure);
    return bytes;
}

const Procedure &CodeCache::add(Store &store, std::uint64_t key, Procedure procedure)
{
    // Any other form is likely to be evaluated only once, which is quicker than combining it.
    if (procedure.isFunction || !procedure.progs.empty())
        addSuperinstructions(procedure);
    store.heap.charge(chargeFor(procedure));
    store.spend(procedure.code.size());
    m_owned.push_back(std::make_shared<const Procedure>(std::move(procedure)));
    return *(m_known[key] = m_owned.back().get());
}

const Procedure &procedureFor(Task task)
{
    static const std::vector<Procedure> procedures = [] {
        std::vector<Procedure> all;
        for (int each = 0; each <= static_cast<int>(Task::Command); ++each)
            all.push_back({.code = {{.op = Op::StartTask}, {.op = Op::ResumeTask, .jump = 0}},
                           .task = static_cast<Task>(each)});
        return all;
    }();
    return procedures[static_cast<std::size_t>(task)];
}

} // namespace karakuri::lisp
