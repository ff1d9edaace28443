#include "runtimes/gmc4/syntax/highlighter.h"

#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <set>

namespace karakuri::gmc4 {

namespace {

class Highlighter {
public:
    explicit Highlighter(Syntax syntax) : m_syntax(syntax) {}

    std::vector<Token> run(const ParsedSource &source)
    {
        for (const SourceRange &comment : source.comments)
            add(comment, TokenKind::Comment);
        for (const Statement &statement : source.statements) {
            if (statement.label)
                m_labels.insert(statement.label->text);
        }
        for (const Statement &statement : source.statements)
            colour(statement);
        std::ranges::sort(m_tokens, {}, &Token::begin);
        return std::move(m_tokens);
    }

private:
    void colour(const Statement &statement)
    {
        if (statement.printedAddress)
            add(statement.printedAddress->range, TokenKind::Comment);
        for (const Lexeme &code : statement.printedCode)
            add(code.range, statement.name ? TokenKind::Comment : TokenKind::Number);
        if (statement.label)
            add(statement.label->range, TokenKind::Label);
        if (const Operation *operation = statement.operation) {
            add(statement.name->range,
                operation->isInstruction() ? TokenKind::Keyword : TokenKind::Directive);
            for (const Operand &operand : statement.operands)
                colourOperand(operand, *operation);
            m_isHexMode = m_isHexMode || operation->is(Directive::DefaultHex);
        } else if (statement.name) {
            add(statement.range, TokenKind::Invalid);
        }
    }

    void add(SourceRange range, TokenKind kind)
    {
        m_tokens.push_back({range.begin, range.end, kind});
    }

    void colourOperand(const Operand &operand, const Operation &operation)
    {
        const std::string name = operand.asName();
        if (operation.is(Opcode::CAL) && serviceNamed(name)) {
            add(operand.range, TokenKind::Builtin);
        } else if (m_labels.contains(name)) {
            add(operand.range, TokenKind::Label);
        } else {
            for (const Lexeme &lexeme : operand.lexemes)
                add(lexeme.range, kindOf(lexeme));
        }
    }

    TokenKind kindOf(const Lexeme &lexeme) const
    {
        const std::string &text = lexeme.text;
        switch (lexeme.kind) {
        case Lexeme::Kind::Word: break;
        case Lexeme::Kind::Mark:
            return text == "(" || text == ")" ? TokenKind::Bracket : TokenKind::Operator;
        case Lexeme::Kind::Character: return TokenKind::Number;
        case Lexeme::Kind::String:
        case Lexeme::Kind::Music: return TokenKind::String;
        case Lexeme::Kind::BadQuote: return TokenKind::Invalid;
        }
        if (m_labels.contains(text))
            return TokenKind::Label;
        const bool isNumber = readNumber(text, m_syntax) || (m_isHexMode && isHex(text));
        return isNumber || text == "$" ? TokenKind::Number : TokenKind::Name;
    }

    Syntax m_syntax;
    std::vector<Token> m_tokens;
    std::set<std::string> m_labels;
    bool m_isHexMode = false;
};

} // namespace

std::vector<Token> highlight(const ParsedSource &source, Syntax syntax)
{
    return Highlighter(syntax).run(source);
}

} // namespace karakuri::gmc4
