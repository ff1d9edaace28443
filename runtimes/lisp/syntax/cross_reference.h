#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/forms.h"

#include <map>
#include <set>

namespace karakuri::lisp {

using Names = std::set<std::string, std::less<>>;

/// What one function, or the top level of a file, does with names.
struct Usage {
    Names binds;
    Names calls;
    Names free; ///< variables that it reads, sets or calls without binding them
};

/// Who defines, binds and calls what, over a whole script. It points into the script.
class CrossReference {
public:
    /// Gets each occurrence, with the name of the function that it is in; empty outside all.
    using ScriptVisitor = std::function<void(const Occurrence &, const std::string &function)>;

    explicit CrossReference(const Script &script);

    void visit(const ScriptVisitor &visitor) const;
    /// All that can lead to a call of the function, by name; the top level is the empty name.
    Names callersOf(const std::string &function) const;
    /// Whether it is defined or built in.
    bool isFunction(std::string_view name) const;
    /// Null if there is none, or if a definition replaces it.
    const Builtin *builtinNamed(std::string_view name) const;
    /// Whether any of these built-ins is called, rather than a definition that replaces it.
    bool callsAny(std::initializer_list<std::string_view> builtins) const;

    /// A name has several if it is defined again.
    std::map<std::string, std::vector<Definition>, std::less<>> definitions;
    std::map<std::string, Usage, std::less<>> usage;
    std::map<std::string, Names, std::less<>> directCallers;
    Names bound;     ///< anywhere
    Names constants; ///< that the script makes with CSETQ or CSET
    Names quoted;    ///< in constants or under FUNCTION, so that anything may be done with them
    bool computesNames = false; ///< whether it may define what its text does not mention

private:
    void note(const Occurrence &occurrence, const std::string &function);
    void noteForm(const Datum &form);

    const Script &m_script;
};

/// The functions and labels that the script defines, with the places that use them.
std::vector<Symbol> outline(const CrossReference &names, Notation notation);

} // namespace karakuri::lisp
