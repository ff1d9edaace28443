#include "runtimes/lisp/machine/bytecode/call_stack.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

constexpr std::size_t spareValues = 1024;

} // namespace

void CallStack::enter(const Procedure &procedure, std::size_t argumentCount, Value environment,
                      Value name)
{
    const auto base = static_cast<std::uint32_t>(height - argumentCount);
    if (calls.size() >= deepestCall + headroom ||
        base + procedure.slotCount > mostValues + headroom)
        throw Fault{
            "G2",
            Message::tr("The recursion is too deep: %1 calls have not returned").arg(calls.size())};
    makeRoom(base + procedure.slotCount);
    calls.push_back({&procedure, procedure.code.data(), environment, name, base});
}

void CallStack::leave()
{
    height = current().base;
    calls.pop_back();
}

void CallStack::shrink()
{
    std::size_t needed = height;
    for (const Activation &call : calls)
        needed = std::max<std::size_t>(needed, call.base + call.procedure->slotCount);
    values.resize(std::min(values.size(), needed + spareValues));
}

void CallStack::makeRoom(std::size_t size)
{
    if (size > values.size())
        values.resize(size + spareValues, nil);
}

} // namespace karakuri::lisp
