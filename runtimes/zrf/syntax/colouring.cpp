#include "runtimes/zrf/syntax/colouring.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/syntax/lexer.h"

#include <unordered_map>

namespace karakuri::zrf {

namespace {

TokenKind kindOfAtom(std::string_view name, bool isExtended)
{
    if (name.find('$') != std::string_view::npos)
        return TokenKind::Target;
    if (name == "true" || name == "false" || parseInteger(name))
        return TokenKind::Number;
    const std::optional<KeywordRole> role = roleOf(name, isExtended);
    if (!role)
        return TokenKind::Name;
    if (role == KeywordRole::TopLevel || role == KeywordRole::Clause)
        return TokenKind::Directive;
    return role == KeywordRole::Expression || role == KeywordRole::Goal ? TokenKind::Builtin
                                                                        : TokenKind::Keyword;
}

TokenKind kindOf(const Lexeme &lexeme)
{
    switch (lexeme.kind) {
    case Lexeme::Kind::Atom: return TokenKind::Name;
    case Lexeme::Kind::String: return lexeme.isUnclosed ? TokenKind::Invalid : TokenKind::String;
    case Lexeme::Kind::Comment: return TokenKind::Comment;
    default: return TokenKind::Bracket;
    }
}

} // namespace

std::vector<Token> colour(std::string_view text)
{
    const auto textOf = [&](const Token &token) {
        return text.substr(token.begin, token.end - token.begin);
    };
    std::vector<Token> tokens;
    std::unordered_map<std::string_view, TokenKind> kinds;
    bool isExtended = false;
    Lexer lexer(text);
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Lexeme::Kind::End; lexeme = lexer.next()) {
        const Token token{lexeme.begin, lexeme.end, kindOf(lexeme)};
        const std::string_view previous = tokens.empty() ? "" : textOf(tokens.back());
        if (token.kind == TokenKind::Name && previous == "define")
            kinds[textOf(token)] = TokenKind::Label;
        isExtended = isExtended || (previous == "(" && textOf(token) == "extensions");
        tokens.push_back(token);
    }

    // A macro may be called above its definition, so names wait for a second pass.
    for (Token &token : tokens) {
        if (token.kind != TokenKind::Name)
            continue;
        const auto [known, isNew] = kinds.try_emplace(textOf(token));
        if (isNew)
            known->second =
                kindOfAtom(lexer.valueOf({Lexeme::Kind::Atom, token.begin, token.end}), isExtended);
        token.kind = known->second;
    }
    return tokens;
}

} // namespace karakuri::zrf
