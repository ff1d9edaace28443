#include "runtimes/lisp/machine/builtins/implementation.h"
#include "runtimes/lisp/machine/data/equality.h"

namespace karakuri::lisp {

namespace {

Value join(const Call &call)
{
    Value joined = nil;
    for (auto list = call.arguments.rbegin(); list != call.arguments.rend(); ++list) {
        if (*list == nil)
            continue;
        if (list != call.arguments.rbegin())
            call.store.replaceCdr(call.store.lastPair(*list), joined);
        joined = *list;
    }
    return joined;
}

/// Copies a tree, but for the parts for which `replacementOf` gives something other than `none`.
/// It keeps its own stack, and on a circular list it ends by filling the heap.
Value copyReplacing(Store &store, Value tree, auto replacementOf)
{
    std::vector<Value> unfinished; // copies whose halves are still those of the original
    const auto copyOf = [&](Value part) {
        if (const Value replacement = replacementOf(part); replacement != none)
            return replacement;
        if (part.isAtom())
            return part;
        unfinished.push_back(store.cons(store.heap[part].car, store.heap[part].cdr));
        return unfinished.back();
    };

    const Value copy = copyOf(tree);
    while (!unfinished.empty()) {
        const Value pair = unfinished.back();
        unfinished.pop_back();
        const Value cdr = copyOf(store.heap[pair].cdr);
        const Value car = copyOf(store.heap[pair].car);
        store.heap[pair] = {car, cdr};
    }
    return copy;
}

Value copy(const Call &call)
{
    return copyReplacing(call.store, call[0], [](Value) { return none; });
}

Value subst(const Call &call)
{
    Equality equal(call.store);
    return copyReplacing(call.store, call[2],
                         [&](Value part) { return equal(part, call[1]) ? call[0] : none; });
}

Value sublis(const Call &call)
{
    Store &store = call.store;
    Equality equal(store);
    return copyReplacing(store, call[1], [&](Value part) {
        const Value tail = store.findTail(
            call[0], [&](Value each) { return equal(part, store.car(store.car(each))); });
        return tail == nil ? none : store.cdr(store.car(tail));
    });
}

Value reverse(const Call &call)
{
    Value reversed = nil;
    for (const Value item : call.store.items(call[0]))
        reversed = call.store.cons(item, reversed);
    return reversed;
}

Value length(const Call &call)
{
    std::int64_t count = 0;
    call.store.findTail(call[0], [&](Value) { return ++count == 0; });
    return Value::small(count);
}

Value member(const Call &call)
{
    Equality equal(call.store);
    return truth(call.store.findTail(call[1], [&](Value tail) {
        return equal(call[0], call.store.car(tail));
    }) != nil);
}

Value efface(const Call &call)
{
    Store &store = call.store;
    Equality equal(store);
    Value before = nil;
    const Value found = store.findTail(call[1], [&](Value tail) {
        const bool isIt = equal(call[0], store.car(tail));
        before = isIt ? before : tail;
        return isIt;
    });
    if (before == nil)
        return store.cdr(found);
    if (found != nil)
        store.replaceCdr(before, store.cdr(found));
    return call[1];
}

Value pairUp(const Call &call)
{
    std::vector<Value> pairs = call.store.items(call[0]);
    const std::vector<Value> values = call.store.items(call[1]);
    if (pairs.size() != values.size()) {
        throw Fault{pairs.size() < values.size() ? "F2" : "F3",
                    Message::tr("PAIR needs two lists of one length, not of %1 and %2")
                        .arg(pairs.size())
                        .arg(values.size())};
    }
    for (std::size_t index = 0; index < pairs.size(); ++index)
        pairs[index] = call.store.cons(pairs[index], values[index]);
    return call.store.list(pairs);
}

Value rplaca(const Call &call)
{
    call.store.replaceCar(call[0], call[1]);
    return call[0];
}

Value rplacd(const Call &call)
{
    call.store.replaceCdr(call[0], call[1]);
    return call[0];
}

} // namespace

ImplementationsByName listBuiltins()
{
    return {
        {"CONS", [](const Call &call) { return call.store.cons(call[0], call[1]); }},
        {"ATOM", [](const Call &call) { return truth(call[0].isAtom()); }},
        {"EQ", [](const Call &call) { return truth(areEq(call.store, call[0], call[1])); }},
        {"EQUAL", [](const Call &call) { return truth(Equality(call.store)(call[0], call[1])); }},
        {"NULL", [](const Call &call) { return truth(call[0] == nil); }},
        {"NOT", [](const Call &call) { return truth(call[0] == nil); }},
        {"LIST", [](const Call &call) { return call.store.list(call.arguments); }},
        {"RPLACA", rplaca},
        {"RPLACD", rplacd},
        {"APPEND",
         [](const Call &call) { return call.store.list(call.store.items(call[0]), call[1]); }},
        {"NCONC", join},
        {"CONC", join},
        {"COPY", copy},
        {"REVERSE", reverse},
        {"LENGTH", length},
        {"MEMBER", member},
        {"EFFACE", efface},
        {"SUBST", subst},
        {"SUBLIS", sublis},
        {"PAIR", pairUp},
    };
}

} // namespace karakuri::lisp
