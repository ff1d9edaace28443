#include "runtimes/lisp/formats/m_writer.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/formats/remarks.h"
#include "runtimes/lisp/syntax/cross_reference.h"
#include "runtimes/lisp/syntax/formatter.h"
#include "runtimes/lisp/syntax/scanner.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

/// Thrown for a form that the grammar has no way to say.
struct Inexpressible {};

void require(bool condition)
{
    if (!condition)
        throw Inexpressible();
}

bool isWord(const Datum &datum)
{
    Scanner scanner(datum.name);
    return datum.isSymbol() && !datum.name.empty() && scanner.takeCode().kind == Lex::Name &&
           scanner.atEnd() && written(datum) == datum.name;
}

class Writer {
public:
    Writer(const Script &script, std::string_view source, Notation target)
        : m_script(script), m_names(script), m_target(target),
          m_remarks(source, script.notation, isKlisp() ? "*" : "#")
    {}

    std::string run()
    {
        return m_remarks.interleave(m_script, [this](const Item &item) {
            try {
                return statementsOf(item);
            } catch (const Inexpressible &) {
                return spell("EVAL[") + constant(item.form) + "; NIL]" + ending();
            }
        });
    }

private:
    enum class Position { Value, Argument, Statement };

    bool isKlisp() const { return m_target == Notation::Klisp; }
    std::string spell(std::string_view text) const { return spelled(text, m_target); }
    std::string ending() const { return isKlisp() ? ";\n" : "\n"; }

    std::string statementsOf(const Item &item)
    {
        const std::vector<Definition> definitions = definitionsMadeBy(item.form);
        const bool onlyDefines = item.form.head() == "DEFINE" && !definitions.empty() &&
                                 definitions.size() == item.form.items[1].quoted()->items.size() &&
                                 std::ranges::all_of(definitions, [](const Definition &each) {
                                     return each.lambda() != nullptr;
                                 });
        if (!onlyDefines)
            return form(item.form, Position::Statement) + ending();

        std::string text;
        for (const Definition &definition : definitions) {
            const Datum &value = *definition.function;
            text += name(*definition.name);
            text += value.isForm("LAMBDA", 2)
                        ? variables(value.items[1]) + " = " + form(value.items[2])
                        : " = " + function(value);
            text += ending() + (item.kind == Item::Kind::Definition ? "" : "\n");
        }
        return text;
    }

    std::string form(const Datum &datum, Position position = Position::Value)
    {
        const std::string remarks = m_remarks.takeBefore(datum.range.begin);
        return (remarks.empty() ? "" : '\n' + remarks) +
               (datum.isList() ? list(datum, position) : atom(datum));
    }

    std::string atom(const Datum &datum) const
    {
        const bool isTruth =
            datum.is("T") || datum.is("NIL") || (datum.is("F") && !m_names.bound.contains("F"));
        return datum.isNumber() || isTruth ? written(datum) : name(datum);
    }

    std::string list(const Datum &datum, Position position)
    {
        require(!datum.isDotted);
        const std::string_view head = datum.head();
        if (const Datum *quoted = datum.quoted()) {
            const bool isBare =
                !isKlisp() && position != Position::Statement && !quoted->isNumber() &&
                (quoted->isList() || isWord(*quoted) || written(*quoted).starts_with("$$")) &&
                !quoted->is("F") && !quoted->is("T") && !quoted->is("NIL") && !quoted->is("*T*");
            return isBare ? written(*quoted) : constant(*quoted);
        }
        if (datum.isFunction())
            return function(datum);
        if (datum.isForm("FUNCTION", 1) && position == Position::Argument &&
            Definition{.function = &datum.items[1]}.lambda())
            return function(datum.items[1]);
        if (datum.isForm("SETQ", 2))
            return name(datum.items[1]) + " := " + form(datum.items[2], Position::Argument);
        if (datum.isForm("GO", 1))
            return spell("GO[") + label(datum.items[1]) + ']';
        if (head == "COND")
            return conditional(datum);
        if (head == "PROG")
            return prog(datum);
        if (head == "SELECT")
            return select(datum);
        return application(datum, position);
    }

    /// A call, adapted where KLISP's CSETQ gives the value and LISP 1.5's a list of it.
    std::string application(const Datum &datum, Position position)
    {
        const auto setsConstant = [this](const Datum &form) {
            return (form.head() == "CSETQ" || form.head() == "CSET") &&
                   !m_names.definitions.contains(form.head());
        };
        const bool isUnused = position == Position::Statement;
        if (datum.isForm("CAR", 1) && setsConstant(datum.items[1]) && (isKlisp() || isUnused))
            return call(datum.items[1]);
        return setsConstant(datum) && isKlisp() && !isUnused ? "LIST[" + call(datum) + ']'
                                                             : call(datum);
    }

    std::string call(const Datum &datum)
    {
        require(!datum.isDotted && datum.head() != "QUOTE");
        const Datum &head = datum.items.front();
        std::string text = head.isList() ? function(head) : name(head);
        std::vector<std::string> arguments;
        for (const Datum &argument : datum.arguments()) {
            const bool isTarget = head.is("CSETQ") && arguments.empty();
            arguments.push_back(
                isTarget
                    ? name(argument)
                    : form(argument, head.is("FUNCTION") ? Position::Value : Position::Argument));
        }
        return text + '[' + joined(arguments, ";") + ']';
    }

    std::string function(const Datum &datum)
    {
        if (datum.isForm("LABEL", 2))
            return spell("LABEL[") + name(datum.items[1]) + ';' + function(datum.items[2]) + ']';
        require(datum.isForm("LAMBDA", 2));
        return (isKlisp() ? "LAMBDA[" : "λ[") + variables(datum.items[1]) + ';' +
               form(datum.items[2]) + ']';
    }

    std::string clauseText(const Datum &clause, const std::string &between)
    {
        require(clause.isProperList() && clause.items.size() == 2);
        const std::string first = form(clause.items[0]);
        return first + between + form(clause.items[1]);
    }

    std::string conditional(const Datum &datum)
    {
        require(datum.items.size() > 1);
        std::vector<std::string> clauses;
        for (const Datum &clause : datum.arguments())
            clauses.push_back(clauseText(clause, isKlisp() ? " -> " : " → "));
        return '[' + joined(clauses, ";") + ']';
    }

    std::string select(const Datum &datum)
    {
        const std::span<const Datum> parts = datum.arguments();
        require(parts.size() > 1);
        std::string text = spell("SELECT[") + form(parts.front());
        for (const Datum &choice : parts.subspan(1, parts.size() - 2))
            text += ";[" + clauseText(choice, ";") + ']';
        return text + ';' + form(parts.back()) + ']';
    }

    std::string prog(const Datum &datum)
    {
        require(datum.items.size() > 1);
        std::string text = spell("PROG[") + variables(datum.items[1]);
        bool followsLabel = false;
        for (const Datum &statement : datum.arguments().subspan(1)) {
            text += followsLabel && !isKlisp() && statement.isList() ? " " : "; ";
            text += statement.isList() ? form(statement, Position::Statement) : label(statement);
            followsLabel = statement.isSymbol();
        }
        return text + ']';
    }

    std::string variables(const Datum &list) const
    {
        require(list.isProperList());
        std::vector<std::string> names;
        for (const Datum &variable : list.items)
            names.push_back(name(variable));
        return '[' + joined(names, ";") + ']';
    }

    std::string name(const Datum &symbol) const
    {
        require(isWord(symbol));
        return symbol.is("*T*") ? symbol.name : spell(symbol.name);
    }

    static std::string label(const Datum &atom)
    {
        require(atom.isNumber() || isWord(atom));
        return written(atom);
    }

    std::string constant(const Datum &datum) const
    {
        return '\'' + written(datum, isKlisp() ? "\\\\" : "$$") + '\'';
    }

    const Script &m_script;
    CrossReference m_names;
    Notation m_target;
    Remarks m_remarks;
};

} // namespace

std::string writeMExpressions(const Script &script, std::string_view source, Notation target)
{
    return formatted(Writer(script, source, target).run(), target);
}

} // namespace karakuri::lisp
