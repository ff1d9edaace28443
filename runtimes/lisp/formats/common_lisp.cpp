#include "runtimes/lisp/formats/common_lisp.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/formats/common_lisp_limits.h"
#include "runtimes/lisp/formats/common_lisp_prelude.h"
#include "runtimes/lisp/formats/remarks.h"
#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/formatter.h"

#include <algorithm>
#include <utility>

namespace karakuri::lisp {

namespace {

using Use = Occurrence::Use;

constexpr std::string_view opening =
    R"lisp(;;;; Translated from LISP 1.5 by Karakuri. To run it: sbcl --script FILE

(cl:defpackage :program (:use) (:import-from :cl cl:nil cl:t))
(cl:in-package :program)
(cl:setq cl:*print-pretty* nil)
#+sbcl (cl:declaim (sb-ext:muffle-conditions cl:warning sb-ext:compiler-note))

;;; The built-in functions that the program uses, as LISP 1.5 has them.

)lisp";

std::string symbolText(const std::string &name)
{
    const bool isPlain =
        !name.empty() && name.front() >= 'A' && name.front() <= 'Z' &&
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-") == std::string::npos;
    if (isPlain)
        return lowerCased(name);
    std::string text = "|";
    for (const char c : name)
        text += c == '|' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return text + '|';
}

std::string atomText(const Datum &atom)
{
    if (atom.isSymbol())
        return symbolText(atom.name);
    std::string text = written(atom);
    if (atom.kind == Datum::Kind::Integer)
        return text;
    const std::size_t exponent = text.find('E');
    return exponent == std::string::npos ? text + "d0" : text.replace(exponent, 1, "d");
}

/// T and NIL cannot be bound in Common Lisp. In LISP 1.5 they can, to no purpose.
std::string variableText(const std::string &name)
{
    return name == "T" || name == "NIL" ? "the-" + lowerCased(name) : symbolText(name);
}

/// Writes the words of one form after another, which the formatter then lays out.
class Translator {
public:
    explicit Translator(const CrossReference &names) : m_names(names)
    {
        names.visit([this](const Occurrence &occurrence, const std::string &) {
            m_binders[&occurrence.datum] = occurrence.binder();
            if (occurrence.use == Use::Evaluated && occurrence.datum.isList() &&
                !occurrence.isInConstant) {
                m_progs[&occurrence.datum] = occurrence.prog();
                m_throwsReturns |= occurrence.datum.head() == "RETURN" && !occurrence.prog();
            }
        });
    }

    std::string topLevel(const Item &item)
    {
        const std::vector<Definition> definitions = definitionsMadeBy(item.form);
        if (definitions.empty()) {
            form(item.form);
            m_hasRunForm = true;
            return takeText();
        }
        std::string text;
        for (const Definition &definition : definitions) {
            define(definition);
            text += takeText();
        }
        return text;
    }

    /// The prelude's names that are needed, since no definition has replaced them in time.
    std::set<std::string> needs() const
    {
        std::set<std::string> needed = m_used;
        for (const std::string &name : callsValues(m_names) ? m_names.quoted : Names())
            needed.insert(lowerCased(name));
        if (!m_names.constants.empty())
            needed.insert("%apval");
        std::erase_if(needed,
                      [this](const std::string &name) { return m_definedFirst.contains(name); });
        return needed;
    }

private:
    void define(const Definition &definition)
    {
        const std::string name = symbolText(definition.name->name);
        if (!m_hasRunForm)
            m_definedFirst.insert(name);
        if (definition.function->head() == "LAMBDA")
            return list({"cl:defun", name}, [&] { lambdaParts(*definition.function); });
        list({"cl:setf", "(", "cl:fdefinition", '\'' + name, ")"},
             [&] { function(*definition.function); });
    }

    void form(const Datum &datum, bool isStatement = false)
    {
        if (!datum.isList())
            return datum.isSymbol() ? variable(datum) : say(atomText(datum));

        const std::string_view head = datum.head();
        const std::span<const Datum> arguments = datum.arguments();
        const Builtin *builtin = m_names.builtinNamed(head);
        if (datum.isDotted)
            return fail("X1");
        if (builtin && builtin->isSpecial()) {
            if (!builtin->accepts(arguments.size()))
                return fail(arguments.size() > builtin->leastArguments ? "F2" : "F3");
            return special(*builtin->special, datum, isStatement);
        }
        if (datum.isForm("RETURN", 1))
            return m_progs[&datum] ? call({"cl:return"}, arguments)
                                   : call({"cl:throw", "'prog"}, arguments);

        const Datum &callee = datum.items.front();
        if (callee.isSymbol() && (m_names.isFunction(head) || isLabel(callee)))
            return call({symbolText(callee.name)}, arguments);
        if (callee.isSymbol() && !m_names.bound.contains(head))
            return fail("A9");
        list({"%call"}, [&] {
            function(callee);
            forms(arguments);
        });
    }

    void special(Special special, const Datum &datum, bool isStatement)
    {
        const std::span<const Datum> arguments = datum.arguments();
        switch (special) {
        case Special::Quote: return constant(arguments[0], "'");
        case Special::Function: return function(arguments[0]);
        case Special::Lambda: return function(datum);
        case Special::Cond: return conditional(arguments, isStatement);
        case Special::Prog:
            return m_throwsReturns ? list({"cl:catch", "'prog"}, [&] { prog(arguments); })
                                   : prog(arguments);
        case Special::Go: return go(datum);
        case Special::Setq:
            return call({m_binders[arguments.data()] ? "cl:setq" : "%setq",
                         variableText(arguments[0].name)},
                        arguments.subspan(1));
        case Special::Csetq:
            return call({"%csetq", symbolText(arguments[0].name)}, arguments.subspan(1));
        case Special::And:
        case Special::Or: return list({"%truth"}, [&] { test(datum); });
        case Special::Select: return select(arguments);
        }
    }

    /// A form of which it only matters whether it is NIL.
    void test(const Datum &datum)
    {
        if (datum.isDotted || (datum.head() != "AND" && datum.head() != "OR"))
            return form(datum);
        list({datum.head() == "AND" ? "cl:and" : "cl:or"}, [&] {
            for (const Datum &operand : datum.arguments())
                test(operand);
        });
    }

    void variable(const Datum &symbol)
    {
        if (const Constant *constant = symbol.is("F") ? nullptr : findConstant(symbol.name))
            say(constant->value == "T" || constant->value == "NIL"
                    ? symbolText(constant->value)
                    : '\'' + symbolText(constant->value));
        else if (m_names.constants.contains(symbol.name) && m_names.bound.contains(symbol.name))
            call({"%constant", symbolText(symbol.name)}, {});
        else
            say((isLabel(symbol) ? "#'" : "") + symbolText(symbol.name));
    }

    void function(const Datum &datum)
    {
        if (datum.head() == "LAMBDA") {
            list({"cl:lambda"}, [&] { lambdaParts(datum); });
        } else if (datum.isForm("LABEL", 2) && datum.items[2].head() == "LAMBDA") {
            const std::string name = symbolText(datum.items[1].name);
            list({"cl:labels", "(", "(", name}, [&] {
                lambdaParts(datum.items[2]);
                m_words.insert(m_words.end(), {")", ")", "#'" + name});
            });
        } else if (!datum.isSymbol()) {
            datum.head() == "LABEL" ? fail("A2") : form(datum);
        } else if (m_names.isFunction(datum.name) || isLabel(datum)) {
            m_used.insert(symbolText(datum.name));
            // By its name, so that a later definition takes effect.
            say((isLabel(datum) ? "#'" : "'") + symbolText(datum.name));
        } else {
            say(m_names.bound.contains(datum.name) ? variableText(datum.name)
                                                   : '\'' + symbolText(datum.name));
        }
    }

    void lambdaParts(const Datum &lambda)
    {
        variables(lambda.items.size() > 1 ? lambda.items[1] : Datum());
        lambda.isForm("LAMBDA", 2) ? form(lambda.items[2]) : fail("A2");
    }

    void variables(const Datum &names)
    {
        list({}, [&] {
            for (const Datum &name : names.items)
                say(variableText(name.name));
        });
    }

    void conditional(std::span<const Datum> clauses, bool isStatement)
    {
        if (!areClauses(clauses))
            return fail("F3");
        list({"cl:cond"}, [&] {
            for (const Datum &clause : clauses) {
                list({}, [&] {
                    test(clause.items[0]);
                    form(clause.items[1]);
                });
            }
            if (!isStatement && (clauses.empty() || !clauses.back().items[0].is("T")))
                list({"t"}, [&] { fail("A3"); });
        });
    }

    void select(std::span<const Datum> arguments)
    {
        const std::span<const Datum> choices = arguments.subspan(1, arguments.size() - 2);
        if (!areClauses(choices))
            return fail("F3");
        list({"cl:let"}, [&] {
            list({}, [&] { call({"%key"}, arguments.first(1)); });
            list({"cl:cond"}, [&] {
                for (const Datum &choice : choices) {
                    list({}, [&] {
                        call({"%equal", "%key"}, std::span(choice.items).first(1));
                        form(choice.items[1]);
                    });
                }
                call({"t"}, arguments.last(1));
            });
        });
    }

    void prog(std::span<const Datum> arguments)
    {
        list({"cl:prog"}, [&] {
            variables(arguments.front());
            std::set<std::string> labels;
            for (const Datum &statement : arguments.subspan(1)) {
                if (statement.isList())
                    form(statement, true);
                else if (labels.insert(atomText(statement)).second)
                    say(atomText(statement));
            }
        });
    }

    /// Common Lisp would look for the label in the outer PROGs too.
    void go(const Datum &datum)
    {
        if (findLabel(*m_progs[&datum], datum.items[1]))
            call({"cl:go", atomText(datum.items[1])}, {});
        else
            fail("A6");
    }

    void constant(const Datum &datum, const std::string &prefix)
    {
        if (!datum.isList())
            return say(prefix + atomText(datum));
        say(prefix + '(');
        for (const Datum &item : datum.items) {
            if (datum.isDotted && &item == &datum.items.back())
                say(".");
            constant(item, {});
        }
        say(")");
    }

    static bool areClauses(std::span<const Datum> clauses)
    {
        return std::ranges::all_of(
            clauses, [](const Datum &each) { return each.items.size() == 2 && !each.isDotted; });
    }

    bool isLabel(const Datum &name)
    {
        return m_binders[&name] && m_binders[&name]->head() == "LABEL";
    }
    void fail(const std::string &code) { call({"%fail", '"' + code + '"'}, {}); }
    void say(std::string word) { m_words.push_back(std::move(word)); }

    void forms(std::span<const Datum> all)
    {
        for (const Datum &each : all)
            form(each);
    }

    void call(const std::vector<std::string> &start, std::span<const Datum> arguments)
    {
        list(start, [&] { forms(arguments); });
    }

    void list(const std::vector<std::string> &start, const std::function<void()> &rest)
    {
        if (!start.empty())
            m_used.insert(start.front());
        say("(");
        m_words.insert(m_words.end(), start.begin(), start.end());
        rest();
        say(")");
    }

    std::string takeText() { return layOutWords(std::exchange(m_words, {})) + '\n'; }

    const CrossReference &m_names;
    std::map<const Datum *, const Datum *> m_binders; ///< of each name
    std::map<const Datum *, const Datum *> m_progs;   ///< around each form
    bool m_throwsReturns = false; ///< because one is outside the text of its PROG
    bool m_hasRunForm = false;
    std::set<std::string> m_used;
    std::set<std::string> m_definedFirst;
    std::vector<std::string> m_words;
};

std::string declarations(const CrossReference &names)
{
    std::string text;
    for (const std::string &name : specialVariables(names)) {
        const std::string symbol = symbolText(name);
        if (names.constants.contains(name) && !names.bound.contains(name))
            text += "(cl:define-symbol-macro " + symbol + " (%apval '" + symbol + "))\n";
        else
            text += "(cl:defvar " + symbol + (name == "F" ? " nil)\n" : ")\n");
    }
    return text.empty()
               ? text
               : "\n;;; The constants, and the variables that are bound dynamically.\n\n" + text;
}

std::string imports(const CrossReference &names)
{
    std::vector<std::string> words{"'("};
    for (const auto &entry : names.definitions)
        words.push_back(symbolText(entry.first));
    words.emplace_back(")");
    return "\n;;; After (load FILE), the functions can be called from the top level.\n\n(cl:dolist "
           "(name " +
           layOutWords(words) +
           ")\n  (cl:unless (cl:find-symbol (cl:string name) :cl-user)\n    (cl:import name "
           ":cl-user)))\n";
}

} // namespace

Result<std::string, Diagnostic> writeCommonLisp(const Script &script, std::string_view source)
{
    const CrossReference names(script);
    if (std::optional<Diagnostic> refusal = findUntranslatable(names))
        return *refusal;

    Translator translator(names);
    Remarks remarks(source, script.notation, ";;");
    const std::string program = remarks.interleave(script, [&](const Item &item) {
        return remarks.takeBefore(item.range.end) + translator.topLevel(item);
    });
    return std::string(opening) + preludeFor(translator.needs()) + declarations(names) +
           "\n;;; The program.\n\n" + program + (names.definitions.empty() ? "" : imports(names));
}

} // namespace karakuri::lisp
