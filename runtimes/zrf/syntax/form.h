#pragma once

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/syntax/parser.h"

#include <span>

namespace karakuri::zrf {

struct Call;

/// Somewhere in the source, as one chain of macro calls reached it.
struct Origin {
    const Syntax *syntax = nullptr;
    const Call *call = nullptr; ///< in whose body it lies
};

/// An item with its arguments filled in. A list's own items are expanded only on request.
struct Form {
    Origin use;      ///< where it takes effect, which may be a $1
    Origin spelling; ///< where its text was written, which may be an argument
    std::string_view text;
    int nesting = 0;

    bool isAtom() const { return spelling.syntax->kind == Syntax::Kind::Atom; }
    bool isString() const { return spelling.syntax->kind == Syntax::Kind::String; }
    bool isList() const { return spelling.syntax->isList(); }
    bool is(std::string_view atom) const { return isAtom() && text == atom; }
    SourceRange range() const { return spelling.syntax->range; }
};

struct Call {
    Origin site;
    std::string_view name;
    std::vector<Form> arguments;
    int depth = 1;
};

/// A $n at the front of some text.
struct ArgumentMark {
    std::size_t number = 0;
    std::size_t length = 0;
};

std::optional<ArgumentMark> argumentMarkAt(std::string_view text);
/// One that a call leaves out is taken from the calls around it, as real files expect. Null if none
/// of them gives it.
const Form *argumentOf(const Call *call, std::size_t number);

/// Thrown to give up on one clause or statement. The compiler reports it and goes on with the next.
struct CompileError {
    Diagnostic diagnostic;
};

/// Thrown to give up on the whole file. There is no diagnostic if all has been said.
struct FatalError {
    std::optional<Diagnostic> diagnostic;
};

/// These point at the text that the author wrote, and list the macro calls that led there. For a
/// name that a macro has pasted together, that text is the argument.
Diagnostic errorAt(const Form &form, Message message);
Diagnostic warningAt(const Form &form, Message message);
/// Adds the nearest of the names, with a fix if the form is not pasted together.
Diagnostic withSuggestion(const Diagnostic &diagnostic, const Form &form,
                          std::span<const std::string> names);

/// A string as it is shown: \ breaks the line, ` is a quote, and white space is one blank.
std::string proseOf(std::string_view text);

using Keywords = std::initializer_list<std::string_view>;

/// A list that is read from left to right. A bare atom reads as a list of itself alone, since ZRF
/// lets a keyword without arguments go without parentheses.
class Clause {
public:
    Clause(const Form &form, std::vector<Form> items) : m_form(form), m_items(std::move(items)) {}

    const Form &form() const { return m_form; }
    /// The atom with which it begins, or nothing.
    std::string_view keyword() const;
    bool isAbout(Keywords keywords) const { return contains(keywords, keyword()); }
    /// That atom or, failing it, the whole form.
    const Form &head() const { return keyword().empty() ? m_form : m_items.front(); }

    bool atEnd() const { return m_next >= m_items.size(); }
    std::span<const Form> rest() const;
    /// Goes back to read the first item as well, in a list that has no keyword.
    Clause &fromStart();

    /// Each of these throws a CompileError if the next item is missing or of another kind.
    const Form &peek() const;
    const Form &take();
    const Form &takeName();
    std::string takeString();
    std::string takeProse() { return proseOf(takeString()); }

    /// Takes the next item if it is this atom.
    bool accept(std::string_view atom);
    /// Throws a CompileError if anything is left.
    void finish() const;

private:
    Form m_form;
    std::vector<Form> m_items;
    std::size_t m_next = 1;
};

} // namespace karakuri::zrf
