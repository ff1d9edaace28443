#include "runtimes/lisp/syntax/highlighter.h"

#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/lexer.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

class Highlighter {
public:
    Highlighter(std::string_view text, Notation notation)
        : m_notation(notation), m_lexemes(lex(text, notation))
    {
        for (const Lexeme &lexeme : m_lexemes) {
            if (!isRemark(lexeme.kind))
                m_code.push_back(&lexeme);
        }
    }

    std::vector<Token> run()
    {
        std::vector<Token> tokens;
        for (const Lexeme &lexeme : m_lexemes) {
            if (lexeme.kind == Lex::End)
                break;
            if (isRemark(lexeme.kind)) {
                tokens.push_back({lexeme.range.begin, lexeme.range.end, TokenKind::Comment});
                continue;
            }
            tokens.push_back(isOfConditional(lexeme)
                                 ? conditional(lexeme)
                                 : Token{lexeme.range.begin, lexeme.range.end, kindOf(lexeme)});
            ++m_at;
        }
        return tokens;
    }

private:
    /// The lexeme so many places on, remarks aside. Beyond either end, it is the End.
    const Lexeme &near(int distance) const
    {
        return *m_code[std::min(m_at + static_cast<std::size_t>(distance), m_code.size() - 1)];
    }

    static bool isOfConditional(const Lexeme &lexeme)
    {
        return lexeme.role == Role::Conditional &&
               (lexeme.kind == Lex::OpenBracket || lexeme.kind == Lex::CloseBracket ||
                lexeme.kind == Lex::Arrow || lexeme.kind == Lex::Semicolon);
    }

    Token conditional(const Lexeme &lexeme)
    {
        m_conditionals += lexeme.kind == Lex::OpenBracket;
        const auto depth = static_cast<std::uint8_t>(std::max(m_conditionals - 1, 0));
        m_conditionals -= lexeme.kind == Lex::CloseBracket && m_conditionals > 0;
        return {lexeme.range.begin, lexeme.range.end, TokenKind::Conditional, depth};
    }

    TokenKind kindOf(const Lexeme &lexeme) const
    {
        switch (lexeme.kind) {
        case Lex::Name: return kindOfName(lexeme);
        case Lex::Word: return kindOfWord(lexeme);
        case Lex::Symbol:
            return isMExpression(m_notation) ? TokenKind::String : kindOfSymbol(lexeme);
        case Lex::LongAtom:
        case Lex::Apostrophe: return TokenKind::String;
        case Lex::Number: return TokenKind::Number;
        case Lex::Lambda: return TokenKind::Keyword;
        case Lex::OpenParenthesis:
        case Lex::CloseParenthesis:
        case Lex::OpenBracket:
        case Lex::CloseBracket: return TokenKind::Bracket;
        case Lex::Card:
        case Lex::Stop: return TokenKind::Directive;
        case Lex::UnclosedLongAtom:
        case Lex::Invalid: return TokenKind::Invalid;
        default: return TokenKind::Operator;
        }
    }

    /// The name of the function whose first argument this is, if it is one.
    std::string_view firstArgumentOf() const
    {
        const bool isFirst = near(-1).kind == Lex::OpenBracket && near(-1).role == Role::Arguments;
        return isFirst ? std::string_view(near(-2).text) : std::string_view();
    }

    bool isTarget() const
    {
        return near(1).kind == Lex::Assign || firstArgumentOf() == "SETQ" ||
               firstArgumentOf() == "CSETQ";
    }

    TokenKind kindOfName(const Lexeme &name) const
    {
        const Lexeme &next = near(1);
        if (next.kind == Lex::OpenBracket && next.role != Role::Conditional)
            return kindOfFunction(name.text, TokenKind::Label);
        if (isTarget())
            return TokenKind::Target;
        const bool isStatement = name.role == Role::Prog && near(-1).kind == Lex::Semicolon &&
                                 (next.kind == Lex::Semicolon || next.kind == Lex::Colon ||
                                  next.kind == Lex::CloseBracket);
        const bool isDefined =
            name.role == Role::None && next.kind == Lex::Equals && startsFunction(near(2));
        if (isStatement || isDefined || firstArgumentOf() == "GO")
            return TokenKind::Label;
        const bool isVariableF = name.text == "F" && m_notation == Notation::Manual;
        return findConstant(name.text) && !isVariableF ? TokenKind::Number : TokenKind::Name;
    }

    TokenKind kindOfWord(const Lexeme &word) const
    {
        if (isTarget())
            return TokenKind::Target;
        const Lex before = near(-1).kind;
        const bool startsStatement =
            word.role == Role::Prog && (before == Lex::Semicolon || before == Lex::Word);
        if (startsStatement || firstArgumentOf() == "GO")
            return TokenKind::Label;
        const bool isTruth = word.text == "T" || word.text == "F" || word.text == "NIL";
        return isTruth ? TokenKind::Number : TokenKind::String;
    }

    TokenKind kindOfSymbol(const Lexeme &symbol) const
    {
        const std::string &before = near(-1).text;
        if (near(-2).kind == Lex::OpenParenthesis) {
            if (before == "SETQ" || before == "CSETQ")
                return TokenKind::Target;
            if (before == "QUOTE" || before == "GO")
                return before == "GO" ? TokenKind::Label : TokenKind::String;
        }
        if (near(1).kind == Lex::OpenParenthesis &&
            (near(2).text == "LAMBDA" || near(2).text == "LABEL") && !findBuiltin(symbol.text))
            return TokenKind::Label;
        if (findConstant(symbol.text))
            return TokenKind::Number;
        const bool mayBeCalled = near(-1).kind == Lex::OpenParenthesis || symbol.startsLine;
        return mayBeCalled ? kindOfFunction(symbol.text, TokenKind::Name) : TokenKind::Name;
    }

    TokenKind kindOfFunction(const std::string &name, TokenKind otherwise) const
    {
        if (const Builtin *builtin = findBuiltin(name))
            return builtin->isSpecial() || name == "RETURN" ? TokenKind::Keyword
                                                            : TokenKind::Builtin;
        return name == "QUOTINENT" && m_notation == Notation::Klisp ? TokenKind::Builtin
                                                                    : otherwise;
    }

    Notation m_notation;
    std::vector<Lexeme> m_lexemes;
    std::vector<const Lexeme *> m_code;
    std::size_t m_at = 0; ///< in m_code
    int m_conditionals = 0;
};

} // namespace

std::vector<Token> highlight(std::string_view text, Notation notation)
{
    return Highlighter(text, notation).run();
}

} // namespace karakuri::lisp
