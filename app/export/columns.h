#pragma once

#include <QString>

/// Text as a grid of fixed-pitch columns, in which a kanji takes two.
namespace karakuri {

int columnsOf(char32_t code);
int columnsOf(QStringView text);

QString paddedOnRight(const QString &text, int columns);
QString paddedOnLeft(const QString &text, int columns);

/// Turns tabs into spaces, and control characters but the line feed into their pictures.
QString printable(QStringView text, int firstColumn = 0);

} // namespace karakuri
