#pragma once

#include "runtimes/lisp/machine/data/cons_counter.h"
#include "runtimes/lisp/machine/data/fault.h"
#include "runtimes/lisp/machine/data/heap.h"
#include "runtimes/lisp/machine/data/symbol_table.h"

#include <map>
#include <span>

namespace karakuri::lisp {

struct Array {
    std::vector<std::int64_t> dimensions;
    std::vector<Value> elements;
};

/// All the data of a run. What a program may get wrong is checked here, and thrown as a Fault;
/// the heap beneath checks nothing.
class Store {
public:
    /// Holds the built-in functions and constants.
    Store();

    Value car(Value list) const { return list.isPair() ? heap[list].car : cxrOfAtom(list); }
    Value cdr(Value list) const { return list.isPair() ? heap[list].cdr : cxrOfAtom(list); }
    Value cons(Value car, Value cdr);
    Value list(std::span<const Value> items, Value tail = nil);
    Value list(std::initializer_list<Value> items) { return list({items.begin(), items.size()}); }
    void replaceCar(Value pair, Value car) { altered(pair).car = car; }
    void replaceCdr(Value pair, Value cdr) { altered(pair).cdr = cdr; }

    /// The first tail of a list for which `isIt` holds, or NIL.
    template <typename Predicate>
    Value findTail(Value list, Predicate isIt) const
    {
        std::uint32_t length = 0;
        for (Value tail = list; tail != nil; tail = heap[tail].cdr) {
            if (tail.isAtom() || ++length > heap.extent())
                rejectList(list, tail);
            ++m_effort;
            if (isIt(tail))
                return tail;
        }
        return nil;
    }
    std::vector<Value> items(Value list) const;
    /// NIL for NIL.
    Value lastPair(Value list) const;

    Value integer(std::int64_t number);
    Value real(double number);
    std::int64_t toInteger(Value number) const;
    double toReal(Value number) const;
    Value checkedSymbol(Value symbol) const;

    /// A symbol's property list. Anything else is taken to be one itself.
    Value propertiesOf(Value owner) const
    {
        return owner.isSymbol() ? symbols[owner].properties : owner;
    }
    /// The tail of the property list that starts with the indicator, or NIL.
    Value findProperty(Value symbol, Value indicator) const;
    void put(Value symbol, Value indicator, Value value);
    /// Gives the list that now lies under APVAL.
    Value setConstant(Value symbol, Value value);
    /// To be called after any other change to a property list.
    void setProperties(Value symbol, Value properties);

    /// Notes that compiled code or a symbol's record was derived from this pair.
    void dependOn(Value pair);
    /// Whether anything that code was compiled from has changed since the last call.
    bool takeStaleCode();
    /// Notes that compiled code takes the symbol for a built-in function or for a variable.
    void assumePlain(Value symbol);
    /// Whether any such symbol has ever been redefined, traced or made a constant.
    bool hasOverrides() const { return m_hasOverrides; }
    /// How often a symbol has lost its compiled function.
    std::uint64_t proceduresDropped() const { return m_proceduresDropped; }
    /// Changes whenever a pair may have become another, by being altered or collected.
    std::uint64_t revision() const { return m_revision; }
    /// Grows with the work that built-in functions do.
    std::uint64_t effort() const { return m_effort + conses.total(); }
    void spend(std::uint64_t effort) const { m_effort += effort; }

    /// Throws GC2 if too much is still in use afterwards.
    void collect(std::vector<Value> roots);
    std::size_t memoryUsed() const;

    Heap heap;
    SymbolTable symbols;
    ConsCounter conses;
    std::map<std::uint32_t, Array> arrays; ///< by the index of the symbol

private:
    Value cxrOfAtom(Value atom) const;
    [[noreturn]] void rejectList(Value list, Value tail) const;
    std::uint32_t allocate(Heap::Cell contents);
    Heap::Cell &altered(Value pair);
    void readProperties(Value symbol);
    std::vector<bool> markFrom(std::vector<Value> pending);

    std::vector<bool> m_isDependedOn; ///< by cell
    bool m_hasStaleCode = false;
    bool m_hasOverrides = false;
    std::uint64_t m_proceduresDropped = 0;
    std::uint64_t m_revision = 0;
    mutable std::uint64_t m_effort = 0;
};

} // namespace karakuri::lisp
