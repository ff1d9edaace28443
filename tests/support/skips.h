#pragma once

#include <QStandardPaths>
#include <QTest>

/// For a test that needs another program, which is above all missing on Windows.
#define SKIP_WITHOUT_PROGRAM(name)                                                                 \
    do {                                                                                           \
        if (QStandardPaths::findExecutable(name).isEmpty())                                        \
            QSKIP(name " is not installed");                                                       \
    } while (false)
