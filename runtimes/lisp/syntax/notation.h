#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace karakuri::lisp {

enum class Notation {
    Klisp,  ///< CAR['(A B)']
    Manual, ///< car[(A B)]
    Forms,  ///< (CAR (QUOTE (A B)))
    Deck,   ///< CAR ((A B)), perhaps between job cards
};

inline bool isMExpression(Notation notation)
{
    return notation == Notation::Klisp || notation == Notation::Manual;
}

/// The id of the dialect, which is also what follows "notation:" in a comment.
std::string_view idOf(Notation notation);
std::optional<Notation> notationWithId(std::string_view id);

/// What a comment in the first five lines says, if one does.
std::optional<Notation> declaredNotation(std::string_view text);
Notation detectNotation(std::string_view text);

/// The name of a variable or function as the notation writes it.
std::string spelled(std::string_view name, Notation notation);

} // namespace karakuri::lisp
