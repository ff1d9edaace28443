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

/// Adds to a compilation the diagnostics of all its variants but the chosen one.
void checkOtherVariants(const CompileRequest &request, std::string_view chosen,
                        Compilation &compilation);

} // namespace karakuri::zrf
