#include "runtimes/lisp/builtins/builtin.h"
#include "runtimes/lisp/builtins/characters.h"
#include "runtimes/lisp/machine/console.h"
#include "runtimes/lisp/machine/equality.h"
#include "runtimes/lisp/machine/printer.h"
#include "runtimes/lisp/machine/store.h"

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
    const Value list = call[0].isSymbol() ? store.symbols[call[0]].properties : call[0];
    const Value tail =
        store.findTail(list, [&](Value each) { return areEq(store, store.car(each), call[1]); });
    if (tail == nil && call[0].isSymbol())
        return systemProperty(store, call[0], call[1]);
    return store.car(store.cdr(tail));
}

Value attrib(const Call &call)
{
    Store &store = call.store;
    const bool isSymbol = call[0].isSymbol();
    const Value list = isSymbol ? store.symbols[call[0]].properties : call[0];
    if (list != nil)
        store.replaceCdr(store.lastPair(list), call[1]);
    if (isSymbol)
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
    // As dear as this, they are collected long before the table is full.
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

std::vector<Builtin> propertyBuiltins()
{
    return {
        {"DEFINE", "l",
         Message::tr("Defines a function for each (name function) in l, and gives the names"),
         [](const Call &call) { return defineUnder(call.store, call[0], "EXPR"_symbol); }},
        {"DEFLIST", "l;indicator",
         Message::tr("Stores a property for each (symbol value) in l, and gives the symbols"),
         [](const Call &call) { return defineUnder(call.store, call[0], call[1]); }},
        {"CSET", "symbol;x", Message::tr("Like CSETQ, but evaluates its first argument"),
         [](const Call &call) { return call.store.setConstant(call[0], call[1]); }},
        {"GET", "symbol;indicator",
         Message::tr("The property of the symbol under the indicator, or NIL"), get},
        {"PROP", "symbol;indicator;u",
         Message::tr("All of the property list after the indicator, or else u[]"), Task::Prop},
        {"ATTRIB", "symbol;l",
         Message::tr("Attaches l to the end of the property list, and gives l"), attrib},
        {"REMPROP", "symbol;indicator", Message::tr("Removes a property"), remprop},
        {"FLAG", "l;flag", Message::tr("Puts a flag on each symbol of l"),
         [](const Call &call) { return flag(call.store, call[0], call[1]); }},
        {"REMFLAG", "l;flag", Message::tr("Takes a flag off each symbol of l"),
         [](const Call &call) { return unflag(call.store, call[0], call[1]); }},
        {"TRACE", "l",
         Message::tr("Prints the arguments and the value of each call of the functions in l"),
         [](const Call &call) { return flag(call.store, call[0], "TRACE"_symbol); }},
        {"UNTRACE", "l", Message::tr("Undoes TRACE"),
         [](const Call &call) { return unflag(call.store, call[0], "TRACE"_symbol); }},
        {"TRACESET", "l",
         Message::tr("Prints each assignment that is a statement of the functions in l"),
         [](const Call &call) { return flag(call.store, call[0], "TRACESET"_symbol); }},
        {"UNTRACESET", "l", Message::tr("Undoes TRACESET"),
         [](const Call &call) { return unflag(call.store, call[0], "TRACESET"_symbol); }},
        {"PRINTPROP", "symbol", Message::tr("Prints the property list of a symbol"),
         printProperties},
        {"PUNCHDEF", "l", Message::tr("Prints the definitions of the functions in l"),
         punchDefinitions},
        {"GENSYM", "", Message::tr("A new symbol that is like no other"), gensym},
        {"REMOB", "symbol",
         Message::tr("Takes a symbol off the object list, so that its name reads as a new one"),
         remob},
    };
}

} // namespace karakuri::lisp
