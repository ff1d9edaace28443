// All that Qt SVG 6.8 misses in Qt 6.4.
#pragma once

#include <QString>

inline QString operator+(QString text, QStringView more)
{
    return text.append(more);
}

inline QString operator+(QLatin1Char letter, QStringView more)
{
    return QString(letter).append(more);
}
