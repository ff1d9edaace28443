#pragma once

#include <QStringList>
#include <QTest>

/// A test program holds many suites, and runs the one whose file is its first argument. The other
/// arguments are Qt Test's:
///     build/tests/bin/test_headless tests/runtimes/pb/tst_tape.cpp [FUNCTION...]
namespace karakuri::test {

/// Something that a test program can run: a suite, or a process that a suite starts.
struct Entry {
    using Function = int (*)(const QStringList &arguments);

    Entry(const char *name, Function function);
};

/// Runs the entry whose name ends in the first argument, and returns its exit status.
int runEntry(QStringList arguments);

template <typename Suite>
int runSuite(const QStringList &arguments)
{
    Suite suite;
    return QTest::qExec(&suite, arguments);
}

} // namespace karakuri::test

#define KARAKURI_SUITE(Suite)                                                                      \
    static const karakuri::test::Entry entryOf##Suite(__FILE__, karakuri::test::runSuite<Suite>);
