#include "runtimes/lisp/syntax/deck_parser.h"

#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/forms.h"
#include "runtimes/lisp/syntax/reader.h"

#include <map>

namespace karakuri::lisp {

namespace {

class DeckParser {
public:
    DeckParser(std::span<const Lexeme> code, Script &script) : m_reader(code), m_script(script) {}

    /// It stops at the first error, after which nothing tells where an item starts.
    void run()
    {
        while (m_reader.peek().kind != Lex::End) {
            const Lexeme &next = m_reader.peek();
            if (next.kind == Lex::Card || next.kind == Lex::Stop)
                card(m_reader.take());
            else if (m_script.notation == Notation::Deck)
                doublet();
            else
                add(Item::Kind::Form, m_reader.datum());
        }
    }

private:
    void card(const Lexeme &card)
    {
        if (card.text == "TEST" || card.text == "TST" || card.text == "DEBUG")
            m_script.items.push_back({Item::Kind::TestPacket, Datum::symbol("NIL"), card.range});
        else if (card.text == "SET" || card.text == "SETSET")
            m_script.items.push_back({Item::Kind::SetPacket, Datum::symbol("NIL"), card.range});
    }

    void doublet()
    {
        Datum function = m_reader.datum();
        const Lex next = m_reader.peek().kind;
        const bool hasMore = next != Lex::End && next != Lex::Stop && next != Lex::Card;
        Datum arguments = hasMore ? m_reader.datum() : Datum();
        if (!arguments.isProperList()) {
            throw SyntaxError{"S1", function.range,
                              Message::tr("In a deck, each function is followed by the list of its "
                                          "arguments, as in CONS (A B)")};
        }
        const SourceRange range = m_reader.rangeFrom(function.range.begin);
        add(Item::Kind::Doublet, formOf(std::move(function), std::move(arguments), range));
    }

    /// A plain call, where it is already known how the function takes its arguments.
    Datum formOf(Datum function, Datum arguments, SourceRange range) const
    {
        const auto quote = [](Datum datum) { return Datum::form({}, "QUOTE", std::move(datum)); };
        const auto defined = m_isFexpr.find(function.name);
        const Builtin *builtin = findBuiltin(function.name);
        if (!function.isList() && defined == m_isFexpr.end() && !builtin)
            return Datum::form(range, "EVALQUOTE", quote(std::move(function)),
                               quote(std::move(arguments)));

        const bool takesForms =
            defined != m_isFexpr.end() ? defined->second : builtin && builtin->isSpecial();
        std::vector<Datum> items;
        items.push_back(std::move(function));
        for (Datum &argument : arguments.items) {
            const bool isKept = takesForms || argument.isNumber() || argument.is("NIL");
            items.push_back(isKept ? std::move(argument) : quote(std::move(argument)));
        }
        return Datum::list(std::move(items), range);
    }

    void add(Item::Kind kind, Datum form)
    {
        for (const Definition &definition : definitionsMadeBy(form))
            m_isFexpr[definition.name->name] = definition.kind == Definition::Kind::Fexpr;
        const SourceRange range = form.range;
        m_script.items.push_back({kind, std::move(form), range});
    }

    Reader m_reader;
    Script &m_script;
    std::map<std::string, bool> m_isFexpr; ///< for each function defined so far
};

} // namespace

void parseSExpressions(std::span<const Lexeme> code, Script &script)
{
    try {
        DeckParser(code, script).run();
    } catch (const SyntaxError &error) {
        script.diagnostics.push_back(error.diagnostic());
    }
}

} // namespace karakuri::lisp
