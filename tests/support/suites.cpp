#include "tests/support/suites.h"

#include <cstdio>
#include <map>

namespace karakuri::test {

namespace {

std::map<QString, Entry::Function> &entries()
{
    static std::map<QString, Entry::Function> all;
    return all;
}

} // namespace

Entry::Entry(const char *name, Function function)
{
    entries()[name] = function;
}

int runEntry(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    for (const auto &[name, function] : entries()) {
        if (!wanted.isEmpty() && name.endsWith(wanted))
            return function(arguments);
    }
    std::fputs("Name one of these:\n", stderr);
    for (const auto &[name, function] : entries())
        std::fprintf(stderr, "  %s\n", qPrintable(name));
    return 2;
}

} // namespace karakuri::test
