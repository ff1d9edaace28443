#pragma once

#include "runtimes/core/language/compilation.h"

namespace karakuri::zrf {

struct Rules;

/// The values of Compilation::dialect. A file's own opt-in clause decides which it is.
inline constexpr const char *plainDialect = "plain";
inline constexpr const char *extendedDialect = "extended";

/// Compiles the variant of that title or, given none, the one to open first. It fills in all of
/// the compilation but its program. Null if anything is wrong, which the diagnostics then say.
std::shared_ptr<const Rules> compileRules(const CompileRequest &request, std::string_view title,
                                          Compilation &compilation);

/// The names and texts that a player may be shown, in this variant of a file and in its others.
std::vector<std::string> shownTextsOfFile(const Rules &rules,
                                          const std::atomic<bool> *cancelled = nullptr);

/// Adds to a compilation the diagnostics of all its variants but the chosen one.
void checkOtherVariants(const CompileRequest &request, std::string_view chosen,
                        Compilation &compilation);

} // namespace karakuri::zrf
