#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/machine/store.h"

namespace karakuri::lisp {

namespace {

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

Value ignore(const Call &)
{
    return nil;
}

Value refuse(const Call &call)
{
    throw Fault{"A9", Message::tr("%1 is not supported, since it was tied to the IBM 7090")
                          .arg(call.builtin.name)};
}

} // namespace

bool isUnsupported(const Builtin &builtin)
{
    return builtin.action == decltype(builtin.action)(refuse);
}

bool isIgnored(const Builtin &builtin)
{
    return builtin.action == decltype(builtin.action)(ignore);
}

std::vector<Builtin> systemBuiltins()
{
    std::vector<Builtin> all{
        {"COUNT", "n",
         Message::tr("Raises the error F1 after n more conses. With NIL, it resumes counting"),
         count},
        {"UNCOUNT", "nil", Message::tr("Stops counting conses"), uncount},
        {"SPEAK", "nil", Message::tr("How many conses have been counted"), speak},
        {"RECLAIM", "", Message::tr("Collects garbage"), reclaim},
    };
    for (const char *name : {"COMPILE", "SPECIAL", "UNSPECIAL", "COMMON", "UNCOMMON", "EXCISE",
                             "TEMPUS-FUGIT", "PAUSE", "ERROR1"})
        all.emplace_back(name, "...",
                         Message::tr("Accepted for the sake of old programs; it does nothing"),
                         ignore);
    for (const char *name :
         {"LAP", "OPDEFINE", "READLAP", "PUNCHLAP", "LOAD", "PLB", "DUMP", "CP1"})
        all.emplace_back(
            name, "...",
            Message::tr("%1 is not supported, since it was tied to the IBM 7090").arg(name),
            refuse);
    return all;
}

} // namespace karakuri::lisp
