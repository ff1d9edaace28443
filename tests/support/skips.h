#pragma once

#include <QStandardPaths>
#include <QTest>

/// For a test that needs another program, which is above all missing on Windows.
#define SKIP_WITHOUT_PROGRAM(name)                                                                 \
    do {                                                                                           \
        if (QStandardPaths::findExecutable(name).isEmpty())                                        \
            QSKIP(name " is not installed");                                                       \
    } while (false)

#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(0)
#endif
