#include "runtimes/lisp/machine/builtins/implementation.h"
#include "runtimes/lisp/machine/data/equality.h"
#include "runtimes/lisp/machine/data/printer.h"

namespace karakuri::lisp {

namespace {

Value defineUnder(Store &store, Value entries, Value indicator)
{
    std::vector<Value> names = store.items(entries);
    for (Value &entry : names) {
        const Value value = store.car(store.cdr(entry));
        entry = store.car(entry);
        store.put(entry, indicator, value);
    }
    return store.list(names);
}

/// Those that the real system kept on the property list, and this one has no need to.
Value systemProperty(Store &store, Value symbol, Value indicator)
{
    if (indicator == "PNAME"_symbol)
        return printNameOf(store, store.symbols.nameOf(symbol));
    const Builtin *builtin = store.symbols[symbol].builtin;
    return builtin && indicator == (builtin->isSpecial() ? "FSUBR"_symbol : "SUBR"_symbol) ? symbol
                                                                                           : nil;
}

Value get(const Call &call)
{
    Store &store = call.store;
    const Value tail = findEq(store, store.propertiesOf(call[0]), call[1]);
    if (tail == nil && call[0].isSymbol())
        return systemProperty(store, call[0], call[1]);
    return store.car(store.cdr(tail));
}

Value attrib(const Call &call)
{
    Store &store = call.store;
    const Value list = store.propertiesOf(call[0]);
    if (list != nil)
        store.replaceCdr(store.lastPair(list), call[1]);
    if (call[0].isSymbol())
        store.setProperties(call[0], list == nil ? call[1] : list);
    return call[1];
}

/// Unlinks each indicator from a list that starts after `head`, with the item after it or without.
void unlink(Store &store, Value head, Value indicator, bool withValue)
{
    const std::size_t length = store.items(store.cdr(head)).size();
    Value before = head;
    for (std::size_t seen = 0; seen < length && store.cdr(before) != nil; ++seen) {
        const Value tail = store.cdr(before);
        if (areEq(store, store.car(tail), indicator))
            store.replaceCdr(before, withValue ? store.cdr(store.cdr(tail)) : store.cdr(tail));
        else
            before = tail;
    }
}

void removeFrom(Store &store, Value symbol, Value indicator, bool withValue)
{
    const Value head = store.heap.pair(nil, store.symbols[store.checkedSymbol(symbol)].properties);
    unlink(store, head, indicator, withValue);
    store.setProperties(symbol, store.cdr(head));
}

Value remprop(const Call &call)
{
    if (call[0].isPair())
        unlink(call.store, call[0], call[1], true);
    else
        removeFrom(call.store, call[0], call[1], true);
    return nil;
}

Value flag(Store &store, Value symbols, Value flag)
{
    for (const Value symbol : store.items(symbols)) {
        if (store.findProperty(store.checkedSymbol(symbol), flag) == nil)
            store.setProperties(symbol, store.cons(flag, store.symbols[symbol].properties));
    }
    return nil;
}

Value unflag(Store &store, Value symbols, Value flag)
{
    for (const Value symbol : store.items(symbols))
        removeFrom(store, symbol, flag, false);
    return nil;
}

Value printProperties(const Call &call)
{
    Store &store = call.store;
    call.console.print(call.host,
                       "(PROPERTIES OF " + printed(store, store.checkedSymbol(call[0])) + ")\n");
    for (const Value item : store.items(store.symbols[call[0]].properties))
        call.console.print(call.host, printed(store, item) + '\n');
    return nil;
}

Value punchDefinitions(const Call &call)
{
    Store &store = call.store;
    for (const Value symbol : store.items(call[0])) {
        const Value function = store.symbols[store.checkedSymbol(symbol)].function;
        if (function != none)
            call.console.print(call.host, printed(store, store.list({symbol, function})) + '\n');
    }
    return nil;
}

Value gensym(const Call &call)
{
    // Charged this much, they are collected long before the table is full.
    call.store.heap.charge(4 * sizeof(SymbolRecord));
    return call.store.symbols.generate();
}

Value remob(const Call &call)
{
    if (call[0] != nil)
        call.store.symbols.unintern(call.store.checkedSymbol(call[0]));
    return nil;
}

} // namespace

ImplementationsByName propertyBuiltins()
{
    return {
        {"DEFINE",
         [](const Call &call) { return defineUnder(call.store, call[0], "EXPR"_symbol); }},
        {"DEFLIST", [](const Call &call) { return defineUnder(call.store, call[0], call[1]); }},
        {"CSET", [](const Call &call) { return call.store.setConstant(call[0], call[1]); }},
        {"GET", get},
        {"PROP", Task::Prop},
        {"ATTRIB", attrib},
        {"REMPROP", remprop},
        {"FLAG", [](const Call &call) { return flag(call.store, call[0], call[1]); }},
        {"REMFLAG", [](const Call &call) { return unflag(call.store, call[0], call[1]); }},
        {"TRACE", [](const Call &call) { return flag(call.store, call[0], "TRACE"_symbol); }},
        {"UNTRACE", [](const Call &call) { return unflag(call.store, call[0], "TRACE"_symbol); }},
        {"TRACESET", [](const Call &call) { return flag(call.store, call[0], "TRACESET"_symbol); }},
        {"UNTRACESET",
         [](const Call &call) { return unflag(call.store, call[0], "TRACESET"_symbol); }},
        {"PRINTPROP", printProperties},
        {"PUNCHDEF", punchDefinitions},
        {"GENSYM", gensym},
        {"REMOB", remob},
    };
}

} // namespace karakuri::lisp
