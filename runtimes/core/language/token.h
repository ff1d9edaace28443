#pragma once

#include "runtimes/core/language/source.h"

namespace karakuri {

/// What a stretch of source is to a reader. Text that no token covers is plain.
enum class TokenKind : std::uint8_t {
    Name,        ///< a variable or other name of the user's
    Target,      ///< a name that is being assigned to
    Label,       ///< a label, function, macro or line number, defined or used
    Keyword,     ///< a statement, mnemonic or special form
    Builtin,     ///< a function, test or service of the language
    Directive,   ///< speaks to the assembler or compiler
    Number,      ///< or any other constant but a string
    String,      ///< with its quotes
    Operator,    ///< or punctuation
    Bracket,     ///< one that the editor matches and folds on
    Conditional, ///< a bracket or arrow of a conditional, coloured by its depth
    Comment,     ///< with its mark
    Invalid,     ///< nothing that the language knows
};

struct Token {
    Offset begin = 0;
    Offset end = 0;
    TokenKind kind = TokenKind::Name;
    std::uint8_t depth = 0; ///< of a Conditional, from 0

    bool operator==(const Token &) const = default;
};

} // namespace karakuri
