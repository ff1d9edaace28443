#include "runtimes/gmc4/syntax/highlighter.h"

#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <set>

namespace karakuri::gmc4 {

namespace {

using NameSet = std::set<std::string, std::less<>>;

TokenKind kindInOperand(const Lexeme &lexeme, Syntax syntax, const NameSet &labels, bool isHexMode)
{
    switch (lexeme.kind) {
    case Lexeme::Kind::Word: break;
    case Lexeme::Kind::Mark:
        return lexeme.isMark("(") || lexeme.isMark(")") ? TokenKind::Bracket : TokenKind::Operator;
    case Lexeme::Kind::Character: return TokenKind::Number;
    case Lexeme::Kind::String:
    case Lexeme::Kind::Music: return TokenKind::String;
    case Lexeme::Kind::BadQuote: return TokenKind::Invalid;
    }
    if (labels.contains(lexeme.text))
        return TokenKind::Label;
    const bool isNumber = readNumber(lexeme.text, syntax) || (isHexMode && isHex(lexeme.text));
    return isNumber || lexeme.text == "$" ? TokenKind::Number : TokenKind::Name;
}

class Highlighter {
public:
    Highlighter(const std::vector<Statement> &statements, Syntax syntax, std::vector<Token> &tokens)
        : m_syntax(syntax), m_tokens(tokens)
    {
        for (const Statement &statement : statements) {
            if (statement.label)
                m_labels.insert(statement.label->text);
        }
    }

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

private:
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
                add(lexeme.range, kindInOperand(lexeme, m_syntax, m_labels, m_isHexMode));
        }
    }

    Syntax m_syntax;
    std::vector<Token> &m_tokens;
    NameSet m_labels;
    bool m_isHexMode = false;
};

} // namespace

std::vector<Token> highlight(const ParsedSource &source, Syntax syntax)
{
    std::vector<Token> tokens;
    for (const SourceRange &comment : source.comments)
        tokens.push_back({comment.begin, comment.end, TokenKind::Comment});
    Highlighter highlighter(source.statements, syntax, tokens);
    for (const Statement &statement : source.statements)
        highlighter.colour(statement);
    std::ranges::sort(tokens, {}, &Token::begin);
    return tokens;
}

} // namespace karakuri::gmc4
