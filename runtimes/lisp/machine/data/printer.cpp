#include "runtimes/lisp/machine/data/printer.h"

#include "runtimes/lisp/machine/data/store.h"
#include "runtimes/lisp/syntax/datum.h"

namespace karakuri::lisp {

namespace {

constexpr int significantDigits = 8;

std::string printedAtom(const Store &store, Value atom)
{
    if (atom.isSymbol())
        return store.symbols.nameOf(atom);
    return atom.isFloat() ? floatText(store.toReal(atom), significantDigits)
                          : std::to_string(store.toInteger(atom));
}

/// Keeps its own stack, since lists may be nested far deeper than C++ can recur.
class ListPrinter {
public:
    ListPrinter(const Store &store, std::size_t limit)
        : m_store(store), m_limit(limit), m_isOnPath(store.heap.extent())
    {}

    std::string print(Value list)
    {
        start(list);
        while (!m_open.empty()) {
            if (m_text.size() > m_limit)
                return m_text + " ...";
            goOn();
        }
        return m_text;
    }

private:
    /// Prints as far as the first atom.
    void start(Value value)
    {
        while (value.isPair() && !m_isOnPath[value.index()] && m_text.size() <= m_limit) {
            m_text += '(';
            m_open.push_back(m_path.size());
            enter(value);
            value = m_store.heap[value].car;
        }
        m_text += value.isPair() ? "..." : printedAtom(m_store, value);
    }

    void goOn()
    {
        const Value rest = m_store.heap[m_path.back()].cdr;
        if (rest.isPair() && !m_isOnPath[rest.index()]) {
            m_text += ' ';
            enter(rest);
            return start(m_store.heap[rest].car);
        }

        if (rest != nil)
            m_text += rest.isPair() ? " ..." : " . " + printedAtom(m_store, rest);
        m_text += ')';
        for (; m_path.size() > m_open.back(); m_path.pop_back())
            m_isOnPath[m_path.back().index()] = false;
        m_open.pop_back();
    }

    void enter(Value pair)
    {
        m_path.push_back(pair);
        m_isOnPath[pair.index()] = true;
    }

    const Store &m_store;
    std::size_t m_limit;
    std::string m_text;
    std::vector<Value> m_path; ///< the pairs that lead to the present place
    std::vector<bool> m_isOnPath;
    std::vector<std::size_t> m_open; ///< where in the path each unfinished list starts
};

} // namespace

std::string printed(const Store &store, Value value, std::size_t limit)
{
    std::string text =
        value.isPair() ? ListPrinter(store, limit).print(value) : printedAtom(store, value);
    store.spend(text.size());
    return text;
}

} // namespace karakuri::lisp
