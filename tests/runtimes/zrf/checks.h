#pragma once

#include <QTest>

#include <string>

/// Compares std::strings or literals, and shows both when they differ.
#define COMPARE_TEXT(actual, expected)                                                             \
    QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))

/// Makes each case of a table a row of test data, named by its `name`.
template <typename Case, std::size_t count>
void addCases(const Case (&cases)[count])
{
    QTest::addColumn<int>("index");
    for (std::size_t index = 0; index < count; ++index)
        QTest::newRow(cases[index].name) << static_cast<int>(index);
}

template <typename Case, std::size_t count>
const Case &currentCase(const Case (&cases)[count])
{
    QFETCH(int, index);
    return cases[index];
}
