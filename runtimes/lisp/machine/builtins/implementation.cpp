#include "runtimes/lisp/machine/builtins/implementation.h"

#include "runtimes/lisp/machine/data/printer.h"

namespace karakuri::lisp {

namespace {

Value cxr(const Call &call)
{
    Value value = call[0];
    for (unsigned path = call.builtin.cxrPath; path > 1; path >>= 1U)
        value = (path & 1U) != 0 ? call.store.cdr(value) : call.store.car(value);
    return value;
}

Value error(const Call &call)
{
    throw Fault{
        "A1",
        Message::tr("The program called ERROR with %1").arg(printed(call.store, call[0], 400))};
}

Value count(const Call &call)
{
    if (call[0] == nil)
        call.store.conses.resume();
    else
        call.store.conses.start(
            static_cast<std::uint64_t>(std::max<std::int64_t>(call.store.toInteger(call[0]), 0)));
    return nil;
}

Value uncount(const Call &call)
{
    call.store.conses.stop();
    return nil;
}

Value speak(const Call &call)
{
    return call.store.integer(static_cast<std::int64_t>(call.store.conses.counted()));
}

Value reclaim(const Call &call)
{
    call.store.heap.askForCollection();
    return nil;
}

ImplementationsByName controlBuiltins()
{
    return {
        {"RETURN", Task::Return},
        {"SET", Task::Set},
        {"PROG2", [](const Call &call) { return call[1]; }},
        {"EVAL", Task::Eval},
        {"EVLIS", Task::Evlis},
        {"APPLY", Task::Apply},
        {"EVALQUOTE", Task::Evalquote},
        {"ERROR", error},
        {"ERRORSET", Task::Errorset},
        {"MAPLIST", Task::Maplist},
        {"MAPCON", Task::Mapcon},
        {"MAP", Task::Map},
        {"SEARCH", Task::Search},
        {"SASSOC", Task::Sassoc},
        {"COUNT", count},
        {"UNCOUNT", uncount},
        {"SPEAK", speak},
        {"RECLAIM", reclaim},
    };
}

Implementation find(const Builtin &builtin, const ImplementationsByName &byName)
{
    if (builtin.cxrPath != 0)
        return cxr;
    if (builtin.isIgnored)
        return [](const Call &) { return nil; };
    if (builtin.isUnsupported)
        return [](const Call &call) -> Value { throw Fault{"A9", call.builtin.help}; };
    return builtin.isSpecial() ? Implementation() : byName.at(builtin.name);
}

} // namespace

std::span<const Implementation> implementations()
{
    // A built-in without an implementation throws here, and so fails every test.
    static const auto table = [] {
        ImplementationsByName byName;
        for (const auto part : {controlBuiltins, listBuiltins, numberBuiltins, propertyBuiltins,
                                characterBuiltins, arrayBuiltins})
            byName.merge(part());
        std::vector<Implementation> all;
        for (const Builtin &each : builtins())
            all.push_back(find(each, byName));
        return all;
    }();
    return table;
}

Fault wrongCount(std::string_view function, std::size_t wanted, std::size_t given)
{
    return {given > wanted ? "F2" : "F3", wrongCountMessage(function, wanted, given)};
}

} // namespace karakuri::lisp
