#pragma once

#include "runtimes/zrf/zrf_language.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QTest>

namespace karakuri::zrf {

inline Compilation compileFile(const QString &path, const std::string &variant)
{
    Settings settings;
    if (!variant.empty())
        settings[setting::variant] = variant;
    return test::compile(language(), test::readFile(path.toStdString()), settings);
}

/// One row of test data for each rules file in the folder.
inline void addFilesIn(const QString &folder)
{
    QTest::addColumn<QString>("path");
    QStringList paths;
    for (QDirIterator file(folder, {"*.zrf"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        paths << file.next();
    paths.sort();
    for (const QString &path : paths)
        QTest::newRow(qPrintable(QDir(folder).relativeFilePath(path))) << path;
}

} // namespace karakuri::zrf
