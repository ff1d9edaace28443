#pragma once

#include "runtimes/core/language/diagnostic.h"
#include "runtimes/core/language/result.h"
#include "runtimes/gmc4/syntax/scanner.h"

namespace karakuri::gmc4 {

using Calculation = Result<std::int64_t, Diagnostic>;

inline constexpr int deepestExpression = 200;

/// What the words of an expression mean.
struct Scope {
    std::function<Calculation(const Lexeme &word)> valueOf;
    /// For `base[index]` and `[index]`, which only the debugger has. Nothing, if there is no such.
    std::function<std::optional<std::int64_t>(std::string_view base, std::int64_t index)> element;
};

/// Follows MikeAssembler, whose order of operators is not C's. There must be at least one lexeme.
Calculation calculate(Lexemes lexemes, const Scope &scope);

} // namespace karakuri::gmc4
