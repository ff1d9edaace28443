#pragma once

#include "runtimes/core/language/language.h"

#include <QString>

namespace karakuri {

/// The comments, each with those on the lines right below it, and the strings: all that a bundled
/// program may have translated.
std::vector<Token> passagesOf(const Language &language, std::string_view text);

/// An example or a starter, with the passages that translations/programs_*.ts has under that name
/// in the interface's language.
std::string translatedProgram(const Language &language, const QString &name, std::string_view text);

} // namespace karakuri
