#include "runtimes/lisp/syntax/notation.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/syntax/lexer.h"

#include <algorithm>
#include <array>

namespace karakuri::lisp {

namespace {

constexpr std::array<std::string_view, 4> ids{"klisp", "manual", "sexpr", "deck"};

} // namespace

std::string_view idOf(Notation notation)
{
    return ids[static_cast<std::size_t>(notation)];
}

std::optional<Notation> notationWithId(std::string_view id)
{
    const auto *found = std::ranges::find(ids, id);
    if (found == ids.end())
        return std::nullopt;
    return static_cast<Notation>(found - ids.begin());
}

std::optional<Notation> declaredNotation(std::string_view text)
{
    constexpr std::string_view marker = "notation:";
    constexpr std::size_t linesSearched = 5;

    const std::vector<std::string_view> lines = splitLines(text);
    for (std::size_t number = 0; number < std::min(lines.size(), linesSearched); ++number) {
        const std::string line = lowerCased(lines[number]);
        const std::size_t at = line.find(marker);
        if (at == std::string::npos || line.find_first_of("*#;") > at)
            continue;
        const std::string_view rest = trimmed(std::string_view(line).substr(at + marker.size()));
        for (const std::string_view id : ids) {
            if (rest.starts_with(id))
                return notationWithId(id);
        }
    }
    return std::nullopt;
}

Notation detectNotation(std::string_view text)
{
    if (const std::optional<Notation> declared = declaredNotation(text))
        return *declared;

    std::optional<Lex> first;
    bool hasBracket = false;
    bool hasParenthesis = false;
    bool hasLowerCase = false;
    for (const Lexeme &lexeme : lex(text, Notation::Klisp)) {
        if (isRemark(lexeme.kind) || lexeme.isQuoted || lexeme.kind == Lex::Semicolon)
            continue;
        first = first.value_or(lexeme.kind);
        hasBracket |= lexeme.kind == Lex::OpenBracket;
        hasParenthesis |= lexeme.kind == Lex::OpenParenthesis;
        hasLowerCase |= lexeme.hasLowerCase;
    }
    if (hasParenthesis && !hasBracket)
        return first == Lex::OpenParenthesis ? Notation::Forms : Notation::Deck;
    return hasLowerCase ? Notation::Manual : Notation::Klisp;
}

std::string spelled(std::string_view name, Notation notation)
{
    return notation == Notation::Manual ? lowerCased(name) : std::string(name);
}

} // namespace karakuri::lisp
