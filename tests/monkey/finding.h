#pragma once

#include <QString>

#include <cstdio>
#include <cstdlib>

namespace karakuri::monkey {

/// Ends the round with a finding, in the form in which the sanitizers sum up theirs. The summary
/// tells one fault from another while a script is shortened, so it must not vary between runs.
[[noreturn]] inline void report(const QString &summary, const QString &detail = {})
{
    std::fprintf(stderr, "%s\nSUMMARY: %s\n", qUtf8Printable(detail), qUtf8Printable(summary));
    std::_Exit(1);
}

} // namespace karakuri::monkey
